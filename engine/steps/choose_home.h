#pragma once

#include <vector>
#include "engine/flow/step.h"

namespace railhead {

// A company picks the city for a station that it must place.
class ChooseHome : public Step {
 public:
  std::string_view name() const override { return "choose_home"; }
  MoveKinds kinds() const override { return MoveKinds::Of<PlaceStation>(); }
  Progress Advance(Context& /*game*/, Frame& /*frame*/) const override {
    return Progress::kWaiting;
  }
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 protected:
  // There must be one.
  virtual std::vector<StopRef> Cities(const View& game, const Frame& frame) const = 0;
  virtual void Place(Context& game, const Frame& frame, StopRef city) const;
};

}  // namespace railhead
