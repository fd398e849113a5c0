#include "engine/advice/checked_run.h"

#include <numeric>

#include "engine/mechanics/run_check.h"

namespace railhead::advice {

RunTrains CheckedRun(const View& game, CompanyId company, const RunProblem& posed,
                     const routing::Solution& solution) {
  std::optional<RunTrains> run = ToRun(posed, solution);
  std::vector<Money> revenues;
  if (!run || CheckRun(game, company, *run, revenues) ||
      std::reduce(revenues.begin(), revenues.end()) != solution.revenue) {
    throw WrongSolution();
  }
  for (std::size_t route = 0; route < revenues.size(); ++route) {
    run->routes[route].revenue = revenues[route];
  }
  return *std::move(run);
}

}  // namespace railhead::advice
