#include "engine/bots/greedy/earnings.h"

#include <cstddef>
#include <functional>
#include <string_view>

#include "engine/base/random.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"

namespace railhead::greedy {
namespace {

constexpr std::size_t kMostRemembered = 2048;
// The solver asks whether to stop after fixed amounts of work, so these limits are reproducible.
constexpr int kPollsForAGuess = 3;
constexpr int kPollsForAProof = 100'000;

template <typename Value>
std::uint64_t HashOfBytes(const Value& value, std::size_t bytes = sizeof(Value)) {
  static_assert(std::has_unique_object_representations_v<Value>);
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(&value), bytes});
}

// Of all that a run depends on.
std::uint64_t KeyOf(const View& game, CompanyId company, const TrainCounts& trains) {
  std::uint64_t facts = company.index();
  facts = facts << 8U | game.phase().revenue_tier;
  facts = facts << 8U | (game.company(company).marked_hex.index() + 1);
  for (const PrivateId id : game.data().privates.ids())
    facts = facts << 1U | (game.Owner(id) == game.Purse(company) ? 1 : 0);
  return Random(Random(facts).Next() ^ HashOfBytes(trains)).Next() ^
         HashOfBytes(game.state().board, game.data().hexes.size() * sizeof(HexState));
}

Earnings::Estimate Solve(const View& game, CompanyId company, int polls) {
  const RunProblem run = BuildRunProblem(game, company);
  const routing::Solution solution =
      routing::Solve(run.problem, {.should_stop = [&] { return --polls <= 0; }});
  return {*ToRun(run, solution), solution.optimal};
}

}  // namespace

Money RevenueOf(const RunTrains& run) {
  Money revenue = 0;
  for (const Route& route : run.routes) revenue += route.revenue.value_or(0);
  return revenue;
}

// A search that was cut short may not have counted the best of a route's stops, as the rules do.
RunTrains Earnings::Estimate::ToSubmit() const {
  RunTrains submitted = run;
  for (Route& route : submitted.routes) {
    if (!is_best) route.revenue.reset();
  }
  return submitted;
}

const Earnings::Estimate& Earnings::Guess(const View& game, CompanyId company,
                                          const TrainCounts& trains) {
  static const Estimate kNoRun;
  if (trains == TrainCounts{}) return kNoRun;
  const std::uint64_t key = KeyOf(game, company, trains);
  if (const auto known = runs_.find(key); known != runs_.end()) return known->second;
  if (runs_.size() >= kMostRemembered) runs_.clear();
  State equipped = game.state();
  equipped.companies[company].trains = trains;
  return runs_.emplace(key, Solve({game.data(), equipped}, company, kPollsForAGuess)).first->second;
}

RunTrains Earnings::Prove(const View& game, CompanyId company) {
  const Estimate& guess = Guess(game, company, game.company(company).trains);
  return guess.is_best ? guess.run : Solve(game, company, kPollsForAProof).ToSubmit();
}

}  // namespace railhead::greedy
