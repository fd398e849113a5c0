#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/flow/title.h"

namespace railhead {

// Games between bots. From one game to the next each moves a seat to the left, and every game has
// a seed of its own.
struct Series {
  std::string title;
  std::vector<std::string> options;
  RulesSource rules = RulesSource::kRulebook;
  std::vector<std::string> lineup;  // a kind of bot for each player
  int games = 0;
  std::uint64_t seed = 0;
};

struct SeriesGame {
  EndReason end = EndReason::kNone;  // none if it was stopped at kMaxSelfPlayActions
  bool reached_last_phase = false;
  int operating_rounds = 0;
  int actions = 0;
  // In the order of the lineup, wherever they sat.
  std::vector<int> places;
  std::vector<Money> worths;

  bool operator==(const SeriesGame&) const = default;
};

// Throws InvalidSetup or, for an unknown bot, std::invalid_argument.
void CheckSeries(const TitleRegistry& titles, const Series& series);

// Plays on so many threads, and hands over the games one at a time and in their order, so that
// nothing depends on the threads. Throws as CheckSeries does, or what `take` throws.
void PlaySeries(const TitleRegistry& titles, const Series& series, int threads,
                const std::function<void(const SeriesGame&)>& take);

}  // namespace railhead
