#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/problem.h"
#include "engine/routing/route.h"
#include "engine/routing/size_limits.h"
#include "engine/routing/train_map.h"

namespace railhead::routing {

// A problem's trains in sets of equals, which share a map and can swap routes.
template <class Widths>
class Fleets {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;

 public:
  void Build(const RouteProblem& problem, const Board& board) {
    track_of_link_.assign(problem.links.size(), {});
    for (const int link : board.links()) {
      for (const int bit : board.BitsOf(link)) track_of_link_[link].Add(bit);
    }
    size_ = 0;
    for (int train = 0; train < std::ssize(problem.trains); ++train) {
      int like = 0;
      while (like < train && problem.trains[like] != problem.trains[train]) ++like;
      if (like == train) {
        if (size_ == std::ssize(maps_)) maps_.emplace_back();
        maps_[size_].Build(problem, board, problem.trains[train]);
        trains_[size_] = 0;
        fleet_of_train_[train] = size_++;
      }
      fleet_of_train_[train] = fleet_of_train_[like];
      ++trains_[fleet_of_train_[train]];
    }
  }

  int size() const { return size_; }
  std::span<const Track> track_of_link() const { return track_of_link_; }
  int FleetOf(int train) const { return fleet_of_train_[train]; }
  int TrainsIn(int fleet) const { return trains_[fleet]; }
  const TrainMap<Stops>& MapOf(int fleet) const { return maps_[fleet]; }

  // Hands the routes to their fleets' first trains, in the problem's own numbers.
  std::vector<SolvedRoute> Assign(const RouteProblem& problem,
                                  std::span<const StoredRoute<Stops>> routes) const {
    std::vector<SolvedRoute> solved;
    solved.reserve(routes.size());
    std::array<bool, kMaxTrains> assigned{};
    for (int train = 0; train < std::ssize(problem.trains); ++train) {
      for (int i = 0; i < std::ssize(routes); ++i) {
        const RouteView<Stops> route = routes[i].view();
        if (assigned[i] || route.fleet != fleet_of_train_[train]) continue;
        assigned[i] = true;
        solved.push_back(Spell(problem, train, route));
        break;
      }
    }
    return solved;
  }

 private:
  SolvedRoute Spell(const RouteProblem& problem, int train, const RouteView<Stops>& route) const {
    const TrainMap<Stops>& map = maps_[route.fleet];
    SolvedRoute solved{.train = train, .revenue = route.revenue};
    solved.links.assign(route.links.begin(), route.links.end());
    solved.stops.reserve(route.links.size() + 1);
    solved.stops.push_back(map.StopOf(route.first_rank));
    for (const int index : route.links) {
      const RouteProblem::Link& link = problem.links[index];
      solved.stops.push_back(link.from == solved.stops.back() ? link.to : link.from);
    }
    solved.paid_stops.reserve(solved.stops.size());
    for (const int stop : solved.stops) {
      if (route.paid.Has(map.RankOf(stop))) solved.paid_stops.push_back(stop);
    }
    return solved;
  }

  std::vector<Track> track_of_link_;
  int size_ = 0;
  std::vector<TrainMap<Stops>> maps_;  // never shrinks, so that their memory is reused
  std::array<int, kMaxTrains> trains_{};
  std::array<int, kMaxTrains> fleet_of_train_{};
};

}  // namespace railhead::routing
