#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace railhead {

enum class RoundKind : std::uint8_t { kAuction, kStock, kOperating };

struct Round {
  RoundKind kind = RoundKind::kAuction;
  int set = 0;     // a stock round and the operating rounds after it, from 1
  int number = 0;  // of an operating round within its set, from 1

  bool operator==(const Round&) const = default;
};

enum class EndReason : std::uint8_t { kNone, kBankBroken, kTopPrice, kBankruptcy, kByHand };

// "Auction", "SR 2" or "OR 2.1".
std::string RoundName(Round round);

// Stable names: "bank", "top_price", "bankruptcy", "by_hand", or "" for none.
std::string_view EndReasonName(EndReason reason);

}  // namespace railhead
