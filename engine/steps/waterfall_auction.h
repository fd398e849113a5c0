#pragma once

#include "engine/flow/step.h"

namespace railhead {

// Sells the privates in order: buy the first, bid on a later one, or pass.
class WaterfallAuction : public Step {
 public:
  struct Rules {
    StepId set_par;  // for a lot that brings a presidency
    Money min_raise = 5;
    Money discount = 5;  // off the very first lot, each time that all pass
    // The lowest bidder raises or leaves. Else bidders speak clockwise, and a pass is not final.
    bool lowest_bidder_speaks = false;
    // When all pass the sale goes on, after a payout if the first lot is sold. Else the step ends.
    bool runs_to_the_end = false;
    Money minor_payout = 0;  // then, to each sold minor and as much to its owner
  };

  explicit WaterfallAuction(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "opening_sale"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, Bid>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  Money LeastBid(const View& game, PrivateId lot) const;
  Verdict CheckBid(const View& game, Seat seat, const Bid& bid) const;
  Progress Settle(Context& game, Frame& frame, PrivateId lot) const;
  Progress AfterAllPassed(Context& game, PrivateId lot) const;
  void Award(Context& game, PrivateId lot, Seat buyer, Money price) const;

  Rules rules_;
};

// The holder of a president's certificate that came with a private sets the par.
class SetPar : public Step {
 public:
  struct Locals {
    CompanyId company;
  };

  std::string_view name() const override { return "set_par"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Par>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override {
    return Progress::kWaiting;
  }
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead
