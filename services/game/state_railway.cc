#include "services/game/state_railway.h"

#include <stdexcept>

#include "engine/flow/game.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "services/runtime/log.h"

namespace railhead::game {
namespace {

using Clock = std::chrono::steady_clock;

RunTrains Solve(const LiveGame& game, CompanyId railway, std::chrono::milliseconds time) {
  const RunProblem posed = BuildRunProblem(game.view(), railway);
  const Clock::time_point deadline = Clock::now() + time;
  const routing::Solution solution = routing::Solve(
      posed.problem, {.should_stop = [deadline] { return Clock::now() >= deadline; }});
  if (!solution.optimal) {
    runtime::LogWarning("the state railway's run was not proved best",
                        {{"game", game.summary.id()}, {"revenue", solution.revenue}});
  }
  return ToRun(posed, solution).value();
}

}  // namespace

void RunStateRailway(Draft& draft, std::int64_t last_sequence,
                     std::chrono::milliseconds solving_time) {
  const LiveGame& game = draft.game();
  while (game.summary.progress().waiting().automatic() && game.summary.sequence() < last_sequence) {
    const Waiting waiting = WhoActs(*game.rules, game.state);
    const Action run{waiting.seat, waiting.company, Solve(game, waiting.company, solving_time)};
    if (const Verdict refusal = draft.Move(run, made_by::kRules)) {
      throw std::logic_error("the solver's run was refused: " + Explain(game.data(), *refusal));
    }
  }
}

}  // namespace railhead::game
