#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <utility>

#include "engine/routing/board.h"
#include "engine/routing/fleets.h"
#include "engine/routing/long_search.h"
#include "engine/routing/payment.h"
#include "engine/routing/quick_search.h"
#include "engine/routing/solver.h"
#include "engine/routing/walk.h"

namespace railhead::routing {

// Solves problems whose sets fit these widths: quickly if it can, and else at length.
template <class Widths>
class Search {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;

 public:
  static bool Fits(const Board& board) {
    return std::ssize(board.stops()) <= Stops::kCapacity &&
           board.track_bit_count() <= Track::kCapacity;
  }

  Solution Run(const RouteProblem& problem, const Board& board, const SolveLimits& limits) {
    fleets_.Build(problem, board);
    StopSignal stop(limits.should_stop);
    stop.Ration(QuickSteps(problem, limits));
    Solution solution = quick_.Run(problem, board, fleets_, stop);
    if (!solution.optimal && !stop.told_to_stop()) {
      stop.EndRation();
      solution = SearchAtLength(MakePuzzle(problem, board, limits), solution, stop);
    }
    if (solution.optimal) return solution;
    for (SolvedRoute& route : solution.routes) solution.revenue += PayForBestStops(route);
    return solution;
  }

 private:
  // A search that stopped early may not have tried a route's best choice of stops, which is what
  // rules pay for. Returns the gain.
  Money PayForBestStops(SolvedRoute& route) const {
    constexpr int kMostBranches = 1000;  // only a contrived tariff needs more
    const TrainMap<Stops>& map = fleets_.MapOf(fleets_.FleetOf(route.train));
    Stops visited{};
    for (const int stop : route.stops) {
      if (map.RankOf(stop) != kUnranked) visited.Add(map.RankOf(stop));
    }
    const std::function<bool()> never;
    StopSignal ration(never);
    ration.Ration(kMostBranches);
    const Tariff<Stops>& tariff = map.tariff();
    const Stops forced = visited - tariff.skippable();
    const Payment<Stops> best(tariff, forced, tariff.Sum(forced), visited - forced, route.revenue,
                              ration);
    if (!best.found()) return 0;
    route.paid_stops.clear();
    for (const int stop : route.stops) {
      if (map.RankOf(stop) != kUnranked && best.paid().Has(map.RankOf(stop)))
        route.paid_stops.push_back(stop);
    }
    return best.revenue() - std::exchange(route.revenue, best.revenue());
  }

  // Only for two or three trains do lists of routes often beat the long search. For a lone train
  // that has least to set up.
  static int QuickSteps(const RouteProblem& problem, const SolveLimits& limits) {
    if (problem.trains.size() == 1) return limits.quick_steps / 64;
    return problem.trains.size() <= 3 ? limits.quick_steps : limits.quick_steps / 16;
  }

  Puzzle MakePuzzle(const RouteProblem& problem, const Board& board,
                    const SolveLimits& limits) const {
    Puzzle puzzle{.problem = problem,
                  .board = board,
                  .limits = limits,
                  .fleets = std::vector<Puzzle::Fleet>(fleets_.size()),
                  .walk = std::bind_front(&Search::WalkWithTolls, this, std::cref(board))};
    for (int train = 0; train < std::ssize(problem.trains); ++train) {
      const int fleet = fleets_.FleetOf(train);
      puzzle.fleets[fleet].trains.push_back(train);
      puzzle.fleets[fleet].unlimited = fleets_.MapOf(fleet).unlimited();
    }
    return puzzle;
  }

  Worth WalkWithTolls(const Board& board, const WalkOrder& order, StopSignal& stop,
                      RoutePool& found) const {
    Worth best = order.floor;
    const typename Walk<Widths>::Sink sink = [&](const RouteView<Stops>& route, Worth profit) {
      AddRoute(board, route, found);
      return best = profit;
    };
    Walk<Widths>(fleets_.MapOf(order.fleet), order.fleet, fleets_.track_of_link(), stop, sink)
        .Run(order);
    return best;
  }

  void AddRoute(const Board& board, const RouteView<Stops>& route, RoutePool& pool) const {
    const TrainMap<Stops>& map = fleets_.MapOf(route.fleet);
    std::array<std::uint16_t, Stops::kCapacity> paid;
    std::size_t paid_count = 0;
    route.paid.ForEach(
        [&](int rank) { paid[paid_count++] = static_cast<std::uint16_t>(map.StopOf(rank)); });
    std::array<std::uint16_t, Track::kCapacity> bits;
    std::size_t bit_count = 0;
    for (const int link : route.links) {
      for (const std::uint16_t bit : board.BitsOf(link)) bits[bit_count++] = bit;
    }
    pool.Add({route.fleet, route.revenue, map.StopOf(route.first_rank), route.links,
              std::span(paid).first(paid_count), std::span(bits).first(bit_count)});
  }

  Fleets<Widths> fleets_;
  QuickSearch<Widths> quick_;
};

}  // namespace railhead::routing
