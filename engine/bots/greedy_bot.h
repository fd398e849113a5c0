#pragma once

#include "engine/bots/bot.h"
#include "engine/bots/greedy/earnings.h"

namespace railhead {

// Plays as a sensible beginner, by rules of thumb and without looking ahead. Its move depends only
// on its seed and the position. One bot serves one game.
class GreedyBot : public Bot {
 public:
  explicit GreedyBot(std::uint64_t seed) : seed_(seed) {}

  Action Decide(const Ruleset& rules, const State& state) override;

 private:
  std::uint64_t seed_;
  greedy::Earnings earnings_;
};

}  // namespace railhead
