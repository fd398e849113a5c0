#pragma once

#include "engine/model/view.h"

namespace railhead {

// A company's trains, with those of its lines.
inline TrainCounts Fleet(const View& game, CompanyId company) {
  TrainCounts fleet = game.company(company).trains;
  for (const CompanyId line : game.data().companies.ids()) {
    if (game.company(line).parent != company) continue;
    for (const TrainId train : game.data().trains.ids()) {
      fleet[train] += game.company(line).trains[train];
    }
  }
  return fleet;
}

}  // namespace railhead
