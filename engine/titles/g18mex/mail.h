#pragma once

#include "engine/flow/step.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"

namespace railhead::g18mex {

// Rule 4.3.1: a major with a train earns the value of its home city.
class CollectMail : public Step {
 public:
  std::string_view name() const override { return "mail"; }

  Progress Advance(Context& game, Frame& frame) const override {
    if (HasTrain(game, frame.company)) {
      const Money value = game.Revenue(game.StopAt(HomeOf(game, frame.company)));
      game.Pay(kBank, frame.company, value, CashReason::kMail);
    }
    return Progress::kDone;
  }
};

}  // namespace railhead::g18mex
