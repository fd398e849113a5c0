#pragma once

#include "engine/flow/step.h"

namespace railhead {

// Turns until all pass in a row. Then the companies that players hold wholly rise.
class StockRound : public Step {
 public:
  explicit StockRound(StepId turn) : turn_(turn) {}

  std::string_view name() const override { return "stock_round"; }
  Progress Advance(Context& game, Frame& frame) const override;

 private:
  StepId turn_;
};

}  // namespace railhead
