#pragma once

#include "engine/flow/step.h"

namespace railhead {

// The calendar in which each stock round is followed by a set of operating rounds. A broken bank
// or a top price ends the game with an operating round.
class RoundSets : public Step {
 public:
  struct Rules {
    StepId opening_sale;
    StepId stock_round;
    StepId operating_round;
    StepId before_stock_round;       // or none
    bool sale_is_own_round = false;  // else it fills stock rounds until all is sold
    bool minor_homes_at_setup = false;
    bool extra_round_breaks_tie = false;
    bool broken_bank_finishes_set = false;  // unless the top price is reached
    StepId after_stock_round;               // or none
  };

  explicit RoundSets(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "calendar"; }
  Progress Advance(Context& game, Frame& frame) const override;

 private:
  Rules rules_;
};

}  // namespace railhead
