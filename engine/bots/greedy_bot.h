#pragma once

#include "engine/bots/bot.h"
#include "engine/bots/greedy/earnings.h"

namespace railhead {

// Plays as a sensible beginner, by rules of thumb and without looking ahead. Its move depends only
// on its seed and the position. One bot serves one game.
class GreedyBot : public Bot {
 public:
  static constexpr int kUsualTilesTried = 4;

  // It solves the run for this many of the tiles that look best.
  explicit GreedyBot(std::uint64_t seed, int tiles_tried = kUsualTilesTried)
      : seed_(seed), tiles_tried_(tiles_tried) {}

  Action Decide(const Ruleset& rules, const State& state) override;

 private:
  std::uint64_t seed_;
  int tiles_tried_;
  greedy::Earnings earnings_;
};

}  // namespace railhead
