#pragma once

// Turns the stops that a player picks into routes, so that a client need not follow track.

#include <span>
#include <vector>

#include "engine/base/refusal.h"
#include "engine/model/view.h"

namespace railhead::advice {

struct Sketch {
  TrainId train;
  std::vector<StopRef> stops;
};

struct TracedRoute {
  Route route;      // without track if its stops cannot be joined; with its revenue if it is legal
  Verdict refusal;  // none for a sketch without stops
  // Where it could go on from its last stop, and from its first.
  std::vector<StopRef> next_stops;
  std::vector<StopRef> previous_stops;
};

// One for each sketch. No two share track: where they must, the later one is refused.
std::vector<TracedRoute> TraceSketches(const View& game, CompanyId company,
                                       std::span<const Sketch> sketches);

}  // namespace railhead::advice
