#pragma once

// What makes a design and its games well formed, wherever they come from.

#include <cstdint>
#include <string>
#include <string_view>

namespace railhead::v1 {
class ExperimentDesign;
class SeedGames;
}  // namespace railhead::v1

namespace railhead::balance {

inline constexpr std::string_view kBaseline = "baseline";
inline constexpr std::int64_t kMaxGames = 2'000'000;
inline constexpr int kMaxConditions = 60;

int GamesPerSeed(const v1::ExperimentDesign& design);

// The bot in a seat: each rotation moves the bots one seat on.
const std::string& BotAt(const v1::ExperimentDesign& design, int condition, int rotation, int seat);

// Whether the same seed means the same games in both. Only the number of seeds may differ.
bool PlaysAlike(const v1::ExperimentDesign& first, const v1::ExperimentDesign& second);

// These throw std::invalid_argument, naming the first fault. They do not ask the engine.

// The condition that this one is compared with, so that only one thing differs: for a change of
// rules the one with the same bots and the baseline's rules, and else the baseline.
int ControlOf(const v1::ExperimentDesign& design, int condition);
// All of CheckDesign that holds while conditions are still being added.
void CheckPartialDesign(const v1::ExperimentDesign& design);
void CheckDesign(const v1::ExperimentDesign& design);
void CheckSeed(const v1::ExperimentDesign& design, const v1::SeedGames& seed);

}  // namespace railhead::balance
