#pragma once

// What each tile, station and train would add to a company's best run. It knows no title: it plays
// the offers on copies of the state, and has the runs that follow solved in one batch.

#include <functional>
#include <span>
#include <vector>

#include "engine/flow/game.h"
#include "engine/routing/problem.h"

namespace railhead::advice {

// Gives a solution for each problem, in their order. No two problems are equal.
using BatchSolver =
    std::function<std::vector<routing::Solution>(std::span<const routing::RouteProblem>)>;

// One move, taken alone. A run includes its trains' maintenance, and that of a company with lines
// is the sum of theirs.
struct Option {
  Offer offer;
  bool legal_now = false;  // else it comes later in the turn, or takes more cash
  Money revenue = 0;       // of the best run after it
  Money gain = 0;          // over the best run without it; may be negative
  bool optimal = false;    // both of those runs are proved best

  // These are for purchases of trains.
  Money shortfall = 0;  // what the company's present cash lacks
  bool needs_consent = false;
  PhaseId starts_phase;
  std::vector<TrainId> trains_lost;  // to rust, a trade-in or the train limit
  bool closes_company = false;

  Money net() const { return gain - offer.cost; }
};

struct Advice {
  CompanyId company;
  Money revenue = 0;  // of the best run as things stand
  bool optimal = false;
  // For this turn's run, by gain less cost. Stations assume that no further tile is laid.
  std::vector<Option> tiles;
  std::vector<Option> stations;
  // For the run after this turn, by gain and then by price.
  std::vector<Option> trains;
  bool at_train_limit = false;
};

inline constexpr MoveKinds kAdvisedKinds = MoveKinds::Of<LayTile, PlaceStation, BuyTrain>();

// The company in operation that must act, or none.
CompanyId CompanyToAdvise(const Ruleset& rules, const State& state);

// Covers the moves of these kinds that are left in that company's turn; there must be one. Calls
// the solver at most once, and throws WrongSolution if a solution fails the check of a run.
Advice Advise(const Ruleset& rules, const State& state, const BatchSolver& solve,
              MoveKinds kinds = kAdvisedKinds);

}  // namespace railhead::advice
