#include "engine/advice/run_batch.h"

#include <algorithm>

#include "engine/advice/checked_run.h"
#include "engine/mechanics/trains.h"

namespace railhead::advice {

RunBatch::Ticket RunBatch::Add(const State& state, CompanyId company) {
  const View game(data_, state);
  Ticket ticket;
  for (const CompanyId runner : data_.companies.ids()) {
    if (runner != company && game.company(runner).parent != company) continue;
    RunProblem posed = BuildRunProblem(game, runner);
    if (posed.problem.trains.empty() || posed.problem.links.empty()) continue;
    const auto same = std::ranges::find_if(
        posed_, [&](const Posed& earlier) { return earlier.run.problem == posed.problem; });
    Run& run = ticket.emplace_back(Run{.problem = static_cast<int>(same - posed_.begin())});
    for (const TrainId train : posed.trains) run.adjustments.push_back(RunAdjustment(game, train));
    if (same == posed_.end()) posed_.push_back({state, runner, std::move(posed)});
  }
  return ticket;
}

void RunBatch::Solve(const BatchSolver& solve) {
  if (posed_.empty()) return;
  std::vector<routing::RouteProblem> problems;
  problems.reserve(posed_.size());
  for (const Posed& posed : posed_) problems.push_back(posed.run.problem);
  solutions_ = solve(problems);
  if (solutions_.size() != posed_.size()) throw WrongSolution();
  for (std::size_t place = 0; place < posed_.size(); ++place) {
    const Posed& posed = posed_[place];
    CheckedRun({data_, posed.state}, posed.company, posed.run, solutions_[place]);
  }
}

BestRevenue RunBatch::operator[](const Ticket& ticket) const {
  BestRevenue sum;
  for (const Run& run : ticket) {
    const routing::Solution& solution = solutions_[run.problem];
    sum.revenue += solution.revenue;
    for (const routing::SolvedRoute& route : solution.routes) {
      sum.revenue += run.adjustments[route.train];
    }
    sum.optimal = sum.optimal && solution.optimal;
  }
  return sum;
}

}  // namespace railhead::advice
