#pragma once

#include "engine/flow/step.h"

namespace railhead {

// Turns until all pass in a row. Then the companies that players hold wholly rise.
class StockRound : public Step {
 public:
  struct Rules {
    StepId turn;
    bool pooled_companies_drop = false;
    bool municipal_railways_rise = false;
  };

  explicit StockRound(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "stock_round"; }
  Progress Advance(Context& game, Frame& frame) const override;

 private:
  Rules rules_;
};

}  // namespace railhead
