#pragma once

#include <vector>

#include "engine/base/random.h"
#include "engine/bots/bot.h"

namespace railhead {

// Draws a kind of move, then an offer of that kind. The odds favour building and buying, so that
// its games reach the late phases. It runs its companies' best routes.
class RandomBot : public Bot {
 public:
  explicit RandomBot(std::uint64_t seed) : random_(seed) {}

  Action Decide(const Ruleset& rules, const State& state) override;

 private:
  Random random_;
  std::vector<int> weights_;  // of one draw; a member only so that its memory is reused
};

}  // namespace railhead
