#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/combiner.h"
#include "engine/routing/fleets.h"
#include "engine/routing/plan.h"
#include "engine/routing/priced_combiner.h"
#include "engine/routing/route_lists.h"
#include "engine/routing/solver.h"
#include "engine/routing/walk.h"

namespace railhead::routing {

// Solves one problem after another, keeping its memory between them.
template <class Widths>
class Search {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;
  using Route = RouteView<Stops>;

 public:
  static bool Fits(const Board& board) {
    return std::ssize(board.stops()) <= Stops::kCapacity &&
           board.track_bit_count() <= Track::kCapacity;
  }

  Solution Run(const RouteProblem& problem, const Board& board, const SolveLimits& limits) {
    StopSignal stop(limits.should_stop);
    stop_ = &stop;
    max_list_bytes_ = limits.max_list_bytes;
    Waiting waiting = Prepare(problem, board);
    Cover(waiting, {});

    const bool stopped = stop.raised();
    if (stopped) RunIdleTrainsQuickly(waiting);
    if (lists_.bytes_held() > kBytesWorthKeeping) lists_ = {};
    const Money revenue = plan_.best_revenue();
    const Money upper_bound = stopped ? std::max(revenue, waiting.Bound()) : revenue;
    return {.routes = fleets_.Assign(problem, plan_.best()),
            .revenue = revenue,
            .upper_bound = upper_bound,
            .optimal = revenue == upper_bound};
  }

 private:
  static constexpr std::size_t kBytesWorthKeeping = std::size_t{1} << 20;
  static constexpr int kManyTrains = 4;  // from here, pricing the track repays its cost

  // By fleet: the trains that have no route yet, and the most that each could earn.
  struct Waiting {
    int fleets = 0;
    std::array<int, kMaxTrains> trains{};
    std::array<Money, kMaxTrains> ceiling{};

    Money Bound() const {
      Money sum = 0;
      for (int fleet = 0; fleet < fleets; ++fleet) sum += trains[fleet] * ceiling[fleet];
      return sum;
    }
    int Trains() const { return std::accumulate(trains.begin(), trains.begin() + fleets, 0); }
    bool Has(int fleet) const { return trains[fleet] > 0 && ceiling[fleet] > 0; }

    std::optional<int> Richest() const {
      std::optional<int> richest;
      for (int fleet = 0; fleet < fleets; ++fleet) {
        if (Has(fleet) && (!richest || ceiling[fleet] > ceiling[*richest])) richest = fleet;
      }
      return richest;
    }
  };

  Waiting Prepare(const RouteProblem& problem, const Board& board) {
    track_bits_ = board.track_bit_count();
    track_of_link_.assign(problem.links.size(), {});
    for (int index = 0; index < std::ssize(board.links()); ++index) {
      board.ForEachTrackBit(index, [&](int bit) { track_of_link_[board.links()[index]].Add(bit); });
    }
    fleets_.Build(problem, board);
    plan_.Reset();
    Waiting waiting{.fleets = fleets_.size()};
    for (int fleet = 0; fleet < waiting.fleets; ++fleet) {
      waiting.trains[fleet] = fleets_.TrainsIn(fleet);
      waiting.ceiling[fleet] = fleets_.MapOf(fleet).tariff().Ceiling();
    }
    return waiting;
  }

  // Tries all that the waiting trains could add to the plan, and tightens their ceilings.
  void Cover(Waiting& waiting, const Track& taken) {
    if (!RunEachAlone(waiting, taken)) return;
    for (int first = 0; first < waiting.fleets; ++first) {
      if (waiting.Has(first)) RunGreedily(first, waiting, taken);
      if (Settled(waiting)) return;
    }
    const std::optional<int> too_many = ListRoutes(waiting, taken);
    if (stop_->raised()) return;
    if (too_many) {
      BranchOnOneTrain(waiting, taken, *too_many);
    } else if (!lists_.Index(*stop_)) {
      return;
    } else if (waiting.Trains() >= kManyTrains) {
      priced_combiner_.Run(lists_, track_bits_, plan_, *stop_);
    } else {
      combiner_.Run(lists_, plan_, *stop_);
    }
  }

  bool Settled(const Waiting& waiting) const {
    return waiting.Bound() <= plan_.shortfall() || stop_->raised();
  }

  // A route of `fleet` can be part of a better plan only if it earns more than this.
  Money Floor(const Waiting& waiting, int fleet) const {
    return std::max(0, plan_.shortfall() - (waiting.Bound() - waiting.ceiling[fleet]));
  }

  Track TrackUsedBy(const Route& route) const {
    return TrackOf<Track>(route.links, track_of_link_);
  }

  template <class Sink>
  void WalkRoutes(int fleet, const Track& taken, Money floor, Sink sink) {
    Walk<Widths, Sink>(fleets_.MapOf(fleet), fleet, track_of_link_, *stop_, sink).Run(taken, floor);
  }

  // Leaves `best` earning nothing if no route is above the fleet's floor.
  void FindBest(const Waiting& waiting, int fleet, const Track& taken, StoredRoute<Stops>& best) {
    best.Clear();
    WalkRoutes(fleet, taken, Floor(waiting, fleet), [&](const Route& route) {
      best.Assign(route);
      return route.revenue < waiting.ceiling[fleet] ? route.revenue : kNoMoreRoutes;
    });
  }

  // False if that settles the matter, as it does for a single train.
  bool RunEachAlone(Waiting& waiting, const Track& taken) {
    for (int fleet = 0; fleet < waiting.fleets && !Settled(waiting); ++fleet) {
      if (!waiting.Has(fleet)) continue;
      FindBest(waiting, fleet, taken, alone_[fleet]);
      if (!stop_->raised()) waiting.ceiling[fleet] = alone_[fleet].revenue();
      if (alone_[fleet].revenue() == 0) continue;
      plan_.Push(alone_[fleet].view());
      plan_.Pop();
    }
    return !Settled(waiting);
  }

  // Gives each train in turn its best route on the track that is left. The nearer this comes to
  // the bound, the fewer routes need listing.
  void RunGreedily(int first, Waiting waiting, Track taken) {
    const int size = plan_.size();
    for (std::optional<int> fleet = first; fleet && !Settled(waiting); fleet = waiting.Richest()) {
      const StoredRoute<Stops>* best = &alone_[*fleet];
      if (TrackUsedBy(best->view()).Meets(taken)) {
        FindBest(waiting, *fleet, taken, greedy_[plan_.size()]);
        best = &greedy_[plan_.size()];
      }
      waiting.ceiling[*fleet] = best->revenue();
      if (best->revenue() > 0) Choose(best->view(), waiting, taken);
    }
    plan_.PopTo(size);
  }

  void Choose(const Route& route, Waiting& waiting, Track& taken) {
    plan_.Push(route);
    --waiting.trains[route.fleet];
    taken |= TrackUsedBy(route);
  }

  // Returns the fleet whose routes did not fit, if any.
  std::optional<int> ListRoutes(const Waiting& waiting, const Track& taken) {
    lists_.Reset(track_of_link_, track_bits_, max_list_bytes_);
    for (int fleet = 0; fleet < waiting.fleets; ++fleet) {
      if (!waiting.Has(fleet)) continue;
      lists_.StartList(fleet, waiting.trains[fleet]);
      const Money floor = Floor(waiting, fleet);
      WalkRoutes(fleet, taken, floor, [&](const Route& route) {
        lists_.Add(route);
        return lists_.full() ? kNoMoreRoutes : floor;
      });
      if (lists_.full()) return fleet;
    }
    return std::nullopt;
  }

  // Needs no list: it covers the other trains afresh for each route of one. The fleet with too
  // many routes goes last, where only its best is wanted.
  void BranchOnOneTrain(Waiting waiting, const Track& taken, int too_many) {
    Waiting others = waiting;
    others.trains[too_many] = 0;
    const int fleet = others.Richest().value_or(too_many);
    // Like trains can swap routes, so some order gives this one the richest of theirs.
    const auto floor = [&] {
      const int trains = waiting.trains[fleet];
      const Money other_fleets = waiting.Bound() - trains * waiting.ceiling[fleet];
      return DivideRoundingDown(std::max(0, plan_.shortfall() - other_fleets), trains);
    };
    WalkRoutes(fleet, taken, floor(), [&](const Route& route) {
      Waiting rest = waiting;
      Track used = taken;
      Choose(route, rest, used);
      Cover(rest, used);
      plan_.Pop();
      return floor();
    });
    waiting.trains[fleet] = 0;
    Cover(waiting, taken);
  }

  // A stop may come while the first train is still being searched. A hasty route for each of the
  // others is better than none.
  void RunIdleTrainsQuickly(Waiting waiting) {
    Track taken;
    const std::span<const StoredRoute<Stops>> best = plan_.best();
    std::ranges::copy(best, greedy_.begin());
    for (std::size_t i = 0; i < best.size(); ++i) Choose(greedy_[i].view(), waiting, taken);
    while (const std::optional<int> fleet = waiting.Richest()) {
      stop_->Reprieve();
      StoredRoute<Stops>& route = greedy_[plan_.size()];
      FindBest(waiting, *fleet, taken, route);
      if (route.revenue() > 0) {
        Choose(route.view(), waiting, taken);
      } else {
        waiting.trains[*fleet] = 0;
      }
    }
  }

  StopSignal* stop_ = nullptr;
  std::size_t max_list_bytes_ = 0;
  int track_bits_ = 0;
  std::vector<Track> track_of_link_;
  Fleets<Stops> fleets_;
  Plan<Stops> plan_;
  std::array<StoredRoute<Stops>, kMaxTrains> alone_;   // by fleet
  std::array<StoredRoute<Stops>, kMaxTrains> greedy_;  // by place in the plan
  RouteLists<Widths> lists_;
  Combiner<Widths> combiner_;
  PricedCombiner<Widths> priced_combiner_;
};

}  // namespace railhead::routing
