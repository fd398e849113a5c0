#include "services/statistics/play/run_judge.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/trains.h"
#include "engine/routing/solver.h"

namespace railhead::statistics {
namespace {

Money Revenue(const View& game, CompanyId company, const RunTrains& run) {
  std::vector<Money> revenues;
  if (CheckRun(game, company, run, revenues)) throw std::logic_error("an illegal run was judged");
  return std::accumulate(revenues.begin(), revenues.end(), 0);
}

Money Adjustment(const View& game, const RunTrains& run) {
  Money sum = 0;
  for (const Route& route : run.routes) sum += RunAdjustment(game, route.train);
  return sum;
}

}  // namespace

std::optional<Money> RunJudge::BestRevenue(const View& before, CompanyId company,
                                           const RunTrains& run) {
  // The rules run a company that has no president.
  if (!before.company(company).president || left_.for_the_game <= 0) return std::nullopt;
  const int allowed = std::min(left_.for_a_run, left_.for_the_game);
  int spent = 1;
  const RunProblem problem = BuildRunProblem(before, company);
  const routing::Solution solution = routing::Solve(
      problem.problem, {.should_stop = [&] { return ++spent > allowed; }, .portable = true});
  left_.for_the_game -= spent;
  const std::optional<RunTrains> best = solution.optimal ? ToRun(problem, solution) : std::nullopt;
  if (!best) return std::nullopt;
  const Money added_cost = Adjustment(before, run) - Adjustment(before, *best);
  return std::max(Revenue(before, company, run), Revenue(before, company, *best) - added_cost);
}

}  // namespace railhead::statistics
