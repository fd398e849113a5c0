#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/routing/guided_walk.h"
#include "engine/routing/outlook.h"
#include "engine/routing/puzzle.h"
#include "engine/routing/route_pool.h"
#include "engine/routing/stop_signal.h"
#include "engine/routing/sweep.h"
#include "engine/routing/worth.h"

namespace railhead::routing {

// Finds the most profitable route of one fleet's trains, by the method that suits them. It takes up
// a stronger method only once a cheaper one has used up its ration of work.
class RouteFinder {
 public:
  // Found routes are added to the pool. All must outlive the finder.
  RouteFinder(const Puzzle& puzzle, int fleet, StopSignal& stop, RoutePool& found);

  // Adds ever better routes with a profit above `floor`. Returns a bound on the profit, which
  // unless it was stopped is that of the last, or else the floor.
  Worth Find(const Tolls& tolls, Worth floor);

 private:
  using PartSearch =
      std::function<Worth(int part, int thread, Worth floor, StopSignal& stop, RoutePool& found)>;

  void FindWithOutlook();
  void FinishGuidedWalk(int next, int openings, Worth first_floor);
  void FindWithoutOutlook();
  void SweepBoard();
  void SearchInParts(int parts, const PartSearch& search);
  void AddSweptRoute(const Sweep::Result& swept);

  const Puzzle& puzzle_;
  const int fleet_;
  StopSignal& stop_;
  RoutePool& found_;

  std::optional<Outlook> outlook_;
  std::unique_ptr<GuidedWalk> guided_;
  bool planned_ = false;
  std::optional<SweepPlan> plan_;

  const Tolls* tolls_ = nullptr;
  Worth floor_ = 0;
  Worth bound_ = 0;
};

}  // namespace railhead::routing
