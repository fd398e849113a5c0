#pragma once

#include <array>
#include <limits>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace railhead::fuzz {

using Dice = std::mt19937;

// A reader of hostile input. libFuzzer drives it in `./dev fuzz`, and a seeded loop in fuzz_test.
struct Target {
  std::string_view name;
  // Whether the input was taken. Throws if the reader breaks a promise.
  bool (*check)(std::string_view input) = nullptr;
  // Inputs that are taken.
  std::vector<std::string> (*seeds)() = nullptr;
  // Changes an input but keeps its syntax, which changes to its bytes seldom do.
  std::string (*mutate)(std::string_view input, Dice& dice) = nullptr;
};

extern const Target kActions;
extern const Target kExports;
extern const Target kResults;
extern const Target kRoutes;

inline std::vector<Target> AllTargets() { return {kActions, kExports, kResults, kRoutes}; }

inline void Require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("a promise was broken: " + promise);
}

template <typename Items>
decltype(auto) Pick(Items&& items, Dice& dice) {
  return items[dice() % std::size(items)];
}

// Mostly near the present one, and sometimes at the edge of a type or a limit.
inline int OtherNumber(int present, Dice& dice) {
  static constexpr int kEdges[] = {0,
                                   -1,
                                   1,
                                   7,
                                   8,
                                   127,
                                   128,
                                   255,
                                   256,
                                   511,
                                   512,
                                   32'768,
                                   65535,
                                   100'000,
                                   1'000'000,
                                   1 << 30,
                                   std::numeric_limits<int>::max(),
                                   std::numeric_limits<int>::min()};
  if (dice() % 4 == 0) return Pick(kEdges, dice);
  if (dice() % 3 == 0) return static_cast<int>(dice() % 12);
  const unsigned step = Pick(std::array{1U, 5U, 10U}, dice) * (dice() % 7 - 3);
  return static_cast<int>(static_cast<unsigned>(present) + step);
}

}  // namespace railhead::fuzz
