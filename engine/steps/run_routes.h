#pragma once

#include "engine/flow/step.h"

namespace railhead {

// Sets the company's revenue for this turn. It is skipped, at 0, without a train or a route.
class RunRoutes : public Step {
 public:
  struct Rules {
    bool waits_without_route = false;
    bool compulsory = false;
  };

  explicit RunRoutes(const Rules& rules) : rules_(rules) {}

  std::string_view name() const override { return "run_trains"; }
  MoveKinds kinds() const override { return MoveKinds::Of<RunTrains>(); }
  Progress Advance(Context& game, Frame& frame) const override;
  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override;
  Verdict Apply(Context& game, Frame& frame, const Action& action) const override;

 private:
  Rules rules_;
};

}  // namespace railhead
