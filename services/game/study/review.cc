#include "services/game/study/review.h"

#include <numeric>

#include "engine/mechanics/run_check.h"
#include "services/wire/action.h"

namespace railhead::game {
namespace {

// Bounds the positions that are held at once.
constexpr std::size_t kRunsInOneBatch = 128;

}  // namespace

v1::ReviewRunsResponse ReviewRuns(LiveGame game, std::span<const v1::LogEntry> log,
                                  const RouteAdvisor& advisor, RouteAdvisor::Deadline deadline) {
  v1::ReviewRunsResponse review;
  std::vector<std::pair<State, Action>> unsolved;
  const auto solve = [&] {
    std::vector<std::pair<View, CompanyId>> runs;
    for (const auto& [state, run] : unsolved)
      runs.emplace_back(View(game.data(), state), run.company);
    int place = review.runs_size() - static_cast<int>(runs.size());
    auto played = unsolved.begin();
    for (const AdvisedRun& best : advisor.AskAll(runs, deadline)) {
      v1::ReviewedRun& run = *review.mutable_runs(place++);
      Action action = (played++)->second;
      // A search that ran out of time may have found less than the player did.
      if (best.revenue >= run.revenue()) action.move = best.run;
      run.set_best_revenue(std::max(best.revenue, run.revenue()));
      run.set_optimal(best.optimal);
      *run.mutable_best_run() = wire::ToWire(game.data(), action).run_trains();
    }
    unsolved.clear();
  };

  Replay(game, log,
         [&](const v1::LogEntry& move, const Action& action, const State& before,
             const Events& /*events*/) {
           if (!std::holds_alternative<RunTrains>(action.move)) return;
           v1::ReviewedRun& run = *review.add_runs();
           run.set_sequence(move.sequence());
           run.set_round(RoundName(before.calendar.round));
           run.set_company(move.action().company());
           run.set_seat(move.action().seat());
           std::vector<Money> revenues;
           if (!CheckRun({game.data(), before}, action.company, std::get<RunTrains>(action.move),
                         revenues))
             run.set_revenue(std::accumulate(revenues.begin(), revenues.end(), 0));
           unsolved.emplace_back(before, action);
           if (unsolved.size() == kRunsInOneBatch) solve();
         });
  if (!unsolved.empty()) solve();
  return review;
}

}  // namespace railhead::game
