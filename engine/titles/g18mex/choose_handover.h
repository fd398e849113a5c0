#pragma once

#include "engine/flow/step.h"

namespace railhead::g18mex {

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

}  // namespace railhead::g18mex
