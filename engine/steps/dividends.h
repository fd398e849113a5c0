#pragma once

#include "engine/flow/step.h"

namespace railhead {

// A major pays out its revenue or keeps it, and its price moves. The treasury earns for the pool's
// shares, or under incremental capital for its own. Then its obsolete trains leave.
class PayOrWithhold : public Step {
 public:
  struct Rules {
    bool half_pay = false;
    bool rise_needs_price = false;  // a payout below the share price moves nothing
  };

  explicit PayOrWithhold(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "dividend"; }
  MoveKinds kinds() const override { return MoveKinds::Of<PayDividend>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  Rules rules_;
};

// A minor gives half of its revenue to its owner. Its price, if it has one, follows.
class SplitWithOwner : public Step {
 public:
  std::string_view name() const override { return "split_revenue"; }
  Progress Advance(Context& game, Frame& frame) const override;
};

}  // namespace railhead
