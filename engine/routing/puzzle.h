#pragma once

#include <functional>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/problem.h"
#include "engine/routing/route_pool.h"
#include "engine/routing/solver.h"
#include "engine/routing/stop_signal.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// One of several parts of a walk, which together meet every route.
struct WalkPart {
  int index = 0;
  int count = 1;
};

struct WalkOrder {
  int fleet;
  const Tolls& tolls;
  Worth floor;
  WalkPart part;
};

// A problem as a long search sees it, whatever the width of its sets.
struct Puzzle {
  struct Fleet {
    std::vector<int> trains;
    bool unlimited = false;  // no route could be too long for it
  };

  const RouteProblem& problem;
  const Board& board;
  const SolveLimits& limits;
  std::vector<Fleet> fleets;
  // Adds ever better routes above the floor to the pool, and returns the last one's profit, or else
  // the floor. Safe to call from any thread.
  std::function<Worth(const WalkOrder& order, StopSignal& stop, RoutePool& found)> walk;

  const RouteProblem::Train& TrainOf(int fleet) const {
    return problem.trains[fleets[fleet].trains.front()];
  }
};

}  // namespace railhead::routing
