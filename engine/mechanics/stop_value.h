#pragma once

// How a train counts and values a stop.

#include "engine/mechanics/stations.h"
#include "engine/model/view.h"

namespace railhead {

// Whether a visit always uses up some of the train's reach.
inline bool MustCount(const TitleData& data, TrainId train, StopKind kind) {
  return kind == StopKind::kOffboard ||
         (kind == StopKind::kCity && !data.trains[train].skips_cities);
}

inline HexId AreaOf(const View& game, StopRef stop) { return game.data().hexes[stop.hex].area; }

// With the bonuses of the company's privates and its mark, which no train multiplies.
inline Money StopValue(const View& game, CompanyId company, TrainId train, StopRef stop) {
  const TitleData& data = game.data();
  const RouteRules& rules = data.route_rules;
  const StopSpec& spec = game.StopAt(stop);
  Money value = game.Revenue(spec);
  if (rules.cities_pay_own_stations_only && spec.slots > 0 && !HasStationAt(game, company, stop))
    value = 0;
  const bool is_free = spec.kind == StopKind::kTown && rules.towns_are_free;
  if (!is_free &&
      !(data.trains[train].multiplies_only_labelled && data.hexes[stop.hex].label.empty())) {
    value *= data.trains[train].multiplier;
  }
  if (game.company(company).marked_hex == stop.hex) value += rules.marked_hex_bonus;
  const HexId area = AreaOf(game, stop);
  int index = 0;
  for (const PrivateData& holding : data.privates) {
    if (holding.bonus_area == area && game.Owner(PrivateId(index)) == game.Purse(company))
      value += holding.bonus;
    ++index;
  }
  return value;
}

}  // namespace railhead
