#pragma once

#include <vector>

#include "engine/flow/step.h"

namespace railhead {

// Privates pay. Then each company that had floated when the round began takes one turn.
class OperatingRound : public Step {
 public:
  struct Rules {
    StepId minor_turn;
    StepId major_turn;
    StepId national_turn;  // none if the state railway takes no turns
    StepId before_turns;   // or none
  };

  explicit OperatingRound(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "operating_round"; }
  Progress Advance(Context& game, Frame& frame) const override;

 private:
  Rules rules_;
};

// A company's turn: its home station if it has none, then a list of steps.
class OperatingTurn : public Step {
 public:
  struct Rules {
    std::vector<StepId> steps;
    std::vector<StepId> side_steps;  // open at any point of the turn
  };

  explicit OperatingTurn(Rules rules) : rules_(std::move(rules)) {}

  std::string_view name() const override { return "operating_turn"; }
  Progress Advance(Context& game, Frame& frame) const override;
  std::span<const StepId> side_steps() const override { return rules_.side_steps; }

 private:
  Rules rules_;
};

}  // namespace railhead
