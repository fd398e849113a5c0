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
    StepId national_turn;               // none if the state railway takes no turns
    StepId before_turns;                // or none
    bool top_price_cuts_short = false;  // with the next turn that ends
    bool plans_order =
        false;  // as it begins; else each turn goes to the first by the prices of the moment
  };

  explicit OperatingRound(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "operating_round"; }
  Progress Advance(Context& game, Frame& frame) const override;

 private:
  Rules rules_;
};

// Settles the order of the companies that are still to operate, by the prices of the moment.
void PlanOperatingOrder(Context& game);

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
