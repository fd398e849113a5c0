#include "services/interchange/run_review.h"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/trains.h"
#include "engine/mechanics/worth.h"
#include "engine/routing/solver.h"

namespace railhead::interchange {
namespace {

Money Revenue(const View& game, CompanyId company, const RunTrains& run) {
  std::vector<Money> revenues;
  if (const Verdict refused = CheckRun(game, company, run, revenues)) {
    throw std::logic_error("the solver gave an illegal run: " + Explain(game.data(), *refused));
  }
  return std::accumulate(revenues.begin(), revenues.end(), 0);
}

Money Adjustment(const View& game, const RunTrains& run) {
  Money sum = 0;
  for (const Route& route : run.routes) sum += RunAdjustment(game, route.train);
  return sum;
}

ReviewedRun Review(const View& game, Seat runner, CompanyId company, const RunTrains& recorded) {
  const auto start = std::chrono::steady_clock::now();
  const RunProblem run = BuildRunProblem(game, company);
  const routing::Solution solution = routing::Solve(run.problem);
  const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - start;

  const RunTrains best = *ToRun(run, solution);
  ReviewedRun review{
      .company = company,
      .recorded = Revenue(game, company, recorded),
      .best = Revenue(game, company, best),
      .optimal = solution.optimal,
      .micros = spent.count(),
      .president = game.KindOf(company) == CompanyKind::kMunicipal ? Seat() : runner};
  review.missed = std::max(
      0, review.best + Adjustment(game, best) - review.recorded - Adjustment(game, recorded));
  for (const Seat seat : game.data().seats())
    review.stakes[seat] = StakeInRevenue(game, seat, company);
  return review;
}

}  // namespace

std::vector<ReviewedRun> ReviewRuns(Replay& replay) {
  std::vector<ReviewedRun> reviews;
  replay.PlayAll([&](const View& before, const Action& action, std::int64_t id) {
    if (const auto* run = std::get_if<RunTrains>(&action.move)) {
      reviews.push_back(Review(before, action.by, action.company, *run));
      reviews.back().action = id;
    }
  });
  return reviews;
}

}  // namespace railhead::interchange
