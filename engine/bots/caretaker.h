#pragma once

#include <optional>

#include "engine/bots/random_bot.h"

namespace railhead {

// The best run, the largest dividend, or a pass. Nothing where a real choice must be made.
std::optional<Action> RoutineMove(const Ruleset& rules, const State& state);

// Stands in for an absent player, and changes as little as it can.
class Caretaker : public Bot {
 public:
  explicit Caretaker(std::uint64_t seed) : last_resort_(seed) {}
  Action Decide(const Ruleset& rules, const State& state) override;

 private:
  RandomBot last_resort_;
};

}  // namespace railhead
