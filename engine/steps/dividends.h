#pragma once

#include "engine/flow/step.h"

namespace railhead {

// A major pays out all its revenue or keeps it, and its price moves. Pool shares pay the treasury.
// Then its obsolete trains leave.
class PayOrWithhold : public Step {
 public:
  std::string_view name() const override { return "dividend"; }
  MoveKinds kinds() const override { return MoveKinds::Of<PayDividend>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// A minor gives half of its revenue to its owner.
class SplitWithOwner : public Step {
 public:
  std::string_view name() const override { return "split_revenue"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

}  // namespace railhead
