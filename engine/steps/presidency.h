#pragma once

#include "engine/flow/step.h"
#include "engine/mechanics/holdings.h"

namespace railhead {

// A new president who can pay for the certificate in two ways picks one: "10+10" or "10+5+5".
class ChooseHandover : public Step {
 public:
  std::string_view name() const override { return "choose_handover"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override {
    return Progress::kWaiting;
  }
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

// The steps that finish what a sale or a purchase starts.
struct TradeSteps {
  // Its locals are a Handover. Where the successor paid in shares but has a 20% certificate, the
  // handover is done, and its frame has the outgoing president and no company.
  StepId choose_handover;
  StepId after_sale;  // or none
};

// These hand over at once, or raise `choose_handover` if there is a choice.
void SettlePresidency(Context& game, StepId choose_handover, CompanyId company);
void SellAndSettle(Context& game, TradeSteps steps, Seat seat, const SellShares& sale);

}  // namespace railhead
