#include "services/game/route_advisor.h"

#include <algorithm>

#include "engine/advice/checked_run.h"
#include "engine/routing/solver.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using Clock = std::chrono::system_clock;

constexpr std::chrono::seconds kAdviceTime{5};
constexpr std::chrono::seconds kEnforcementTime{2};

template <typename Work>
auto WithinAdviceTime(Clock::time_point deadline, Work work) {
  try {
    return work(std::min(deadline, Clock::now() + kAdviceTime));
  } catch (const advice::WrongSolution&) {
    runtime::LogError("the optimiser's answer is not a legal run of that revenue");
    throw runtime::StatusError(runtime::ErrorStatus(
        grpc::INTERNAL, "OPTIMISER_WRONG", "The optimiser's answer failed the check of a run."));
  }
}

}  // namespace

AdvisedRun RouteAdvisor::Ask(const View& game, CompanyId company, Deadline deadline) const {
  return WithinAdviceTime(deadline, [&](Deadline end) {
    const RunProblem posed = BuildRunProblem(game, company);
    const routing::Solution solution = optimiser_.Solve(posed.problem, end);
    return AdvisedRun{advice::CheckedRun(game, company, posed, solution), solution.revenue,
                      solution.optimal};
  });
}

std::vector<AdvisedRun> RouteAdvisor::AskAll(std::span<const std::pair<View, CompanyId>> runs,
                                             Deadline deadline) const {
  return WithinAdviceTime(deadline, [&](Deadline end) {
    std::vector<RunProblem> posed;
    std::vector<routing::RouteProblem> problems;
    for (const auto& [game, company] : runs) {
      problems.push_back(posed.emplace_back(BuildRunProblem(game, company)).problem);
    }
    std::vector<AdvisedRun> best;
    for (const routing::Solution& solution : optimiser_.SolveAll(problems, end)) {
      const auto& [game, company] = runs[best.size()];
      best.push_back({advice::CheckedRun(game, company, posed[best.size()], solution),
                      solution.revenue, solution.optimal});
    }
    return best;
  });
}

advice::Advice RouteAdvisor::Advise(const Ruleset& rules, const State& state, MoveKinds kinds,
                                    Deadline deadline) const {
  return WithinAdviceTime(deadline, [&](Deadline end) {
    return advice::Advise(
        rules, state, [&](auto problems) { return optimiser_.SolveAll(problems, end); }, kinds);
  });
}

Money RouteAdvisor::BestRevenue(const View& game, CompanyId company) const {
  Money found = 0;
  try {
    const AdvisedRun advised = Ask(game, company, Clock::now() + kEnforcementTime);
    if (advised.optimal) return advised.revenue;
    found = advised.revenue;
  } catch (const runtime::StatusError&) {
    // Ask has logged the cause.
  }
  const Clock::time_point deadline = Clock::now() + kEnforcementTime;
  const routing::Solution solution =
      routing::Solve(BuildRunProblem(game, company).problem,
                     {.should_stop = [deadline] { return Clock::now() > deadline; }});
  return std::max(found, solution.revenue);
}

}  // namespace railhead::game
