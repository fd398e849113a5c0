#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/base/money.h"

namespace railhead::routing {

// Routes in the problem's own numbers, packed into two arrays.
class RoutePool {
 public:
  using Numbers = std::span<const std::uint16_t>;

  struct Route {
    int fleet;
    Money revenue;
    int first_stop;
    Numbers links;
    Numbers paid_stops;  // in any order
    Numbers bits;        // of its track

    bool UsesAny(const std::vector<bool>& track) const {
      return std::ranges::any_of(bits, [&](int bit) { return track[bit]; });
    }
  };

  // The route must not lie in this pool.
  void Add(const Route& route) {
    entries_.push_back({route.revenue, static_cast<std::uint32_t>(numbers_.size()),
                        Narrow(route.fleet), Narrow(route.first_stop), Narrow(route.links.size()),
                        Narrow(route.paid_stops.size()), Narrow(route.bits.size())});
    for (const Numbers numbers : {route.links, route.paid_stops, route.bits}) {
      numbers_.insert(numbers_.end(), numbers.begin(), numbers.end());
    }
  }

  int size() const { return static_cast<int>(entries_.size()); }
  std::size_t bytes() const {
    return entries_.capacity() * sizeof(Entry) + numbers_.capacity() * sizeof(numbers_[0]);
  }

  // Good until the next Add.
  Route operator[](int index) const {
    const Entry& entry = entries_[index];
    const Numbers links(numbers_.data() + entry.first_number, entry.links);
    const Numbers paid_stops(links.data() + links.size(), entry.paid_stops);
    const Numbers bits(paid_stops.data() + paid_stops.size(), entry.bits);
    return {entry.fleet, entry.revenue, entry.first_stop, links, paid_stops, bits};
  }

  Money TotalRevenue() const {
    Money total = 0;
    for (const Entry& entry : entries_) total += entry.revenue;
    return total;
  }

 private:
  struct Entry {
    Money revenue;
    std::uint32_t first_number;
    std::uint16_t fleet;
    std::uint16_t first_stop;
    std::uint16_t links;
    std::uint16_t paid_stops;
    std::uint16_t bits;
  };

  static std::uint16_t Narrow(std::size_t number) { return static_cast<std::uint16_t>(number); }

  std::vector<Entry> entries_;
  std::vector<std::uint16_t> numbers_;
};

}  // namespace railhead::routing
