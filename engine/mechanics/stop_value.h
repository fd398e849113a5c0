#pragma once

// How a train counts and values a stop.

#include "engine/model/view.h"

namespace railhead {

// Whether a visit always uses up some of the train's reach.
inline bool MustCount(const TitleData& data, TrainId train, StopKind kind) {
  return kind == StopKind::kOffboard ||
         (kind == StopKind::kCity && !data.trains[train].skips_cities);
}

inline HexId AreaOf(const View& game, StopRef stop) { return game.data().hexes[stop.hex].area; }

// With the bonuses of the company's privates, which no train multiplies.
inline Money StopValue(const View& game, CompanyId company, TrainId train, StopRef stop) {
  const TitleData& data = game.data();
  const StopSpec& spec = game.StopAt(stop);
  const bool is_free = spec.kind == StopKind::kTown && data.route_rules.towns_are_free;
  Money value = game.Revenue(spec) * (is_free ? 1 : data.trains[train].multiplier);
  for (const PrivateId id : data.privates.ids()) {
    if (game.Owner(id) == company && data.privates[id].bonus_area == AreaOf(game, stop))
      value += data.privates[id].bonus;
  }
  return value;
}

}  // namespace railhead
