#pragma once

#include "engine/flow/step.h"

namespace railhead {

// One station in a city that the company reaches. It is skipped if there can be none.
class BuildOneStation : public Step {
 public:
  std::string_view name() const override { return "place_station"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, PlaceStation>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;
};

}  // namespace railhead
