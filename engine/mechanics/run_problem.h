#pragma once

#include <optional>
#include <vector>

#include "engine/model/view.h"
#include "engine/routing/problem.h"

namespace railhead {

// A company's run as a problem for the solver, with what is needed to read the answer.
struct RunProblem {
  routing::RouteProblem problem;
  std::vector<StopRef> stops;   // by the problem's stop numbers
  std::vector<TrainId> trains;  // by its train numbers
  // Link n runs over path[link_paths[n], link_paths[n + 1]), from its `from` end.
  std::vector<SegmentRef> path;
  std::vector<int> link_paths;
  std::vector<Gauge> link_gauges;
};

RunProblem BuildRunProblem(const View& game, CompanyId company);

// Nothing if the solution names stops, links or trains that the problem lacks.
std::optional<RunTrains> ToRun(const RunProblem& run, const routing::Solution& solution);

// Builds and solves in this process.
RunTrains BestRun(const View& game, CompanyId company);

}  // namespace railhead
