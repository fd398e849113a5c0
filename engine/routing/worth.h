#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "engine/base/money.h"

namespace railhead::routing {

// Money in fractions fine enough to put prices on track. Being whole numbers, bounds made of them
// are exact.
using Worth = std::int64_t;

inline constexpr int kWorthBits = 10;
constexpr Worth ToWorth(Money money) { return Worth{money} << kWorthBits; }
// Rounds down.
constexpr Money ToMoney(Worth worth) { return static_cast<Money>(worth >> kWorthBits); }

// More than any route earns, and yet within the range of Money.
inline constexpr Worth kPriceless = ToWorth(1 << 28);

inline constexpr int kMostZones = 64;

// What a train must pay for track. A route's profit is its revenue less its tolls.
struct Tolls {
  std::vector<Worth> of_link;  // 0 to kPriceless, which closes the link
  // Links also belong to zones. A route pays a zone's toll on every second link in it.
  std::vector<std::uint64_t> zones_of_link;
  std::array<Worth, kMostZones> of_zone{};

  Worth OfZones(std::uint64_t zones) const {
    Worth toll = 0;
    for (; zones != 0; zones &= zones - 1) toll += of_zone[std::countr_zero(zones)];
    return toll;
  }
};

}  // namespace railhead::routing
