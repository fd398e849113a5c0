#pragma once

#include <memory>
#include <optional>

#include "engine/routing/outlook.h"
#include "engine/routing/puzzle.h"
#include "engine/routing/route_pool.h"
#include "engine/routing/stop_signal.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// Finds the most profitable route of a train that has an Outlook. For one thread.
//
// It grows a route from one end, by the arc with the best outlook first. Where the outlook proves
// too high, it remembers which of the route's stops and track were in the way. Countless other
// routes come to the same point with those used too, and need not try again.
class GuidedWalk {
 public:
  // The puzzle and the outlook must outlive it.
  static std::unique_ptr<GuidedWalk> Make(const Puzzle& puzzle, int fleet, const Outlook& outlook);
  virtual ~GuidedWalk() = default;

  // Forgets all, and returns how many first arcs could lead above the floor. The outlook must be
  // tabulated for the tolls, which must last.
  virtual int Begin(const Tolls& tolls, Worth floor) = 0;

  // Adds ever better routes above the floor that begin with one of those arcs, and returns the last
  // one's profit, or else the floor. That route does not depend on earlier calls or on the floor.
  virtual Worth Run(int opening, Worth floor, StopSignal& stop, RoutePool& found) = 0;

  // No route that begins with this arc or a later one makes more.
  virtual Worth BoundFrom(int opening) const = 0;

  // The stop that the outlook has most often hoped in vain to come back to.
  virtual std::optional<int> WorstStop() const = 0;
};

}  // namespace railhead::routing
