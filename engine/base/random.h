#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

namespace railhead {

// SplitMix64. The standard library's distributions and shuffle differ between vendors, and a seed
// must mean the same game everywhere.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  constexpr std::uint64_t Next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  // From 0 to bound - 1.
  constexpr int Below(int bound) {
    assert(bound > 0);
    return static_cast<int>(Next() % static_cast<std::uint64_t>(bound));
  }

  template <typename List>
  constexpr void Shuffle(List& list) {
    for (int last = static_cast<int>(std::size(list)) - 1; last > 0; --last) {
      std::swap(*(std::begin(list) + last), *(std::begin(list) + Below(last + 1)));
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace railhead
