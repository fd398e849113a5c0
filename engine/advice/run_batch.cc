#include "engine/advice/run_batch.h"

#include <algorithm>

#include "engine/advice/checked_run.h"

namespace railhead::advice {

RunBatch::Ticket RunBatch::Add(const State& state, CompanyId company) {
  RunProblem run = BuildRunProblem({data_, state}, company);
  if (run.problem.trains.empty() || run.problem.links.empty()) return kNoRun;
  const auto same = std::ranges::find_if(
      posed_, [&](const Posed& earlier) { return earlier.run.problem == run.problem; });
  const auto ticket = static_cast<Ticket>(same - posed_.begin());
  if (same == posed_.end()) posed_.push_back({state, company, std::move(run)});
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

BestRevenue RunBatch::operator[](Ticket ticket) const {
  if (ticket == kNoRun) return {};
  return {solutions_[ticket].revenue, solutions_[ticket].optimal};
}

}  // namespace railhead::advice
