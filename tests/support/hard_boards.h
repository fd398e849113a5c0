#pragma once

// Positions from seeded play that are harder for the route solver than any in a recorded game.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/flow/title.h"
#include "engine/routing/problem.h"

namespace railhead::test {

inline constexpr int kBenchmarkMaps = 20;
inline constexpr int kBenchmarkStateRailwayGames = 200;

struct HardBoard {
  std::string name;  // title/trains/seed, such as "1867/8,5+5E/2"
  std::shared_ptr<const Ruleset> rules;
  State state;
  CompanyId company;
  routing::RouteProblem problem;

  View view() const { return {rules->data(), state}; }
};

// Sixteen boards of the five titles for each map, with seeds from 1.
std::vector<HardBoard> HardBoards(int maps_per_title = 3);

// The end of a random game, built on until no tile fits anywhere. The company that reaches most
// has placed all its tokens. There is a board for each set of trains, whatever the train limit.
std::vector<HardBoard> FullyBuiltBoards(std::string_view title,
                                        const std::vector<std::string>& options, std::uint64_t seed,
                                        const std::vector<std::vector<std::string>>& train_sets);

// Every run of 1861's state railway in so many random games, just as it arose.
std::vector<HardBoard> StateRailwayRuns(int games);

}  // namespace railhead::test
