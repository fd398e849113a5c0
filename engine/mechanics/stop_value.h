#pragma once

// How a train counts and values a stop.

#include "engine/model/view.h"

namespace railhead {

constexpr bool UsesUpReach(StopKind kind) { return kind != StopKind::kTown; }

inline Money StopValue(const View& game, TrainId train, const StopSpec& stop) {
  return game.Revenue(stop) * (UsesUpReach(stop.kind) ? game.data().trains[train].multiplier : 1);
}

}  // namespace railhead
