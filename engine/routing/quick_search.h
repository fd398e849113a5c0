#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "engine/routing/board.h"
#include "engine/routing/combiner.h"
#include "engine/routing/fleets.h"
#include "engine/routing/plan.h"
#include "engine/routing/route_lists.h"
#include "engine/routing/walk.h"

namespace railhead::routing {

// Solves nearly every run of a real game in microseconds, since it sets almost nothing up. It
// bounds the trains by what each could earn alone, which is too loose where many compete. It keeps
// its memory from one problem to the next.
template <class Widths>
class QuickSearch {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;
  using Route = RouteView<Stops>;

 public:
  // The best routes that it finds before `stop` is raised. The fleets must outlive the call.
  Solution Run(const RouteProblem& problem, const Board& board, const Fleets<Widths>& fleets,
               StopSignal& stop) {
    fleets_ = &fleets;
    stop_ = &stop;
    plan_.Reset();
    Waiting waiting{.fleets = fleets.size()};
    for (int fleet = 0; fleet < waiting.fleets; ++fleet) {
      waiting.trains[fleet] = fleets.TrainsIn(fleet);
      waiting.ceiling[fleet] = fleets.MapOf(fleet).tariff().Ceiling();
    }
    Cover(waiting, board.track_bit_count());

    const bool stopped = stop.raised();
    if (stopped) RunIdleTrainsQuickly(waiting);
    if (lists_.bytes_held() > kBytesWorthKeeping) lists_ = {};
    const Money revenue = plan_.best_revenue();
    const Money upper_bound = stopped ? std::max(revenue, waiting.Bound()) : revenue;
    return {.routes = fleets.Assign(problem, plan_.best()),
            .revenue = revenue,
            .upper_bound = upper_bound,
            .optimal = revenue == upper_bound};
  }

 private:
  static constexpr std::size_t kBytesWorthKeeping = std::size_t{1} << 20;
  static constexpr int kHastySteps = 256;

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
    bool Has(int fleet) const { return trains[fleet] > 0 && ceiling[fleet] > 0; }

    std::optional<int> Richest() const {
      std::optional<int> richest;
      for (int fleet = 0; fleet < fleets; ++fleet) {
        if (Has(fleet) && (!richest || ceiling[fleet] > ceiling[*richest])) richest = fleet;
      }
      return richest;
    }
  };

  // Tries all that the trains could earn, and tightens their ceilings.
  void Cover(Waiting& waiting, int track_bits) {
    if (!RunEachAlone(waiting)) return;
    for (int first = 0; first < waiting.fleets; ++first) {
      if (waiting.Has(first)) RunGreedily(first, waiting);
      if (Settled(waiting)) return;
    }
    ListRoutes(waiting, track_bits);
    if (!stop_->raised() && lists_.Index(*stop_)) combiner_.Run(lists_, plan_, *stop_);
  }

  bool Settled(const Waiting& waiting) const {
    return waiting.Bound() <= plan_.shortfall() || stop_->raised();
  }

  // A route of `fleet` can be part of a better plan only if it earns more than this.
  Money Floor(const Waiting& waiting, int fleet) const {
    return std::max(0, plan_.shortfall() - (waiting.Bound() - waiting.ceiling[fleet]));
  }

  Track TrackUsedBy(const Route& route) const {
    return TrackOf<Track>(route.links, fleets_->track_of_link());
  }

  void WalkRoutes(int fleet, const Track& taken, Worth floor,
                  const typename Walk<Widths>::Sink& sink) {
    Walk<Widths>(fleets_->MapOf(fleet), fleet, fleets_->track_of_link(), *stop_, sink)
        .Run(taken, floor);
  }

  // Leaves `best` earning nothing if no route is above the fleet's floor.
  void FindBest(const Waiting& waiting, int fleet, const Track& taken, StoredRoute<Stops>& best) {
    best.Clear();
    WalkRoutes(fleet, taken, ToWorth(Floor(waiting, fleet)),
               [&best, ceiling = waiting.ceiling[fleet]](const Route& route, Worth profit) {
                 best.Assign(route);
                 return route.revenue < ceiling ? profit : kNoMoreRoutes;
               });
  }

  // False if that settles the matter, as it does for a single train.
  bool RunEachAlone(Waiting& waiting) {
    for (int fleet = 0; fleet < waiting.fleets && !Settled(waiting); ++fleet) {
      if (!waiting.Has(fleet)) continue;
      FindBest(waiting, fleet, {}, alone_[fleet]);
      if (!stop_->raised()) waiting.ceiling[fleet] = alone_[fleet].revenue();
      if (alone_[fleet].revenue() == 0) continue;
      plan_.Push(alone_[fleet].view());
      plan_.Pop();
    }
    return !Settled(waiting);
  }

  // Gives each train in turn its best route on the track that is left. The nearer this comes to
  // the bound, the fewer routes need listing.
  void RunGreedily(int first, Waiting waiting) {
    Track taken;
    for (std::optional<int> fleet = first; fleet && !Settled(waiting); fleet = waiting.Richest()) {
      const StoredRoute<Stops>* best = &alone_[*fleet];
      if (TrackUsedBy(best->view()).Meets(taken)) {
        FindBest(waiting, *fleet, taken, greedy_[plan_.size()]);
        best = &greedy_[plan_.size()];
      }
      waiting.ceiling[*fleet] = best->revenue();
      if (best->revenue() > 0) Choose(best->view(), waiting, taken);
    }
    plan_.PopTo(0);
  }

  void Choose(const Route& route, Waiting& waiting, Track& taken) {
    plan_.Push(route);
    --waiting.trains[route.fleet];
    taken |= TrackUsedBy(route);
  }

  void ListRoutes(const Waiting& waiting, int track_bits) {
    lists_.Reset(fleets_->track_of_link(), track_bits);
    for (int fleet = 0; fleet < waiting.fleets; ++fleet) {
      if (!waiting.Has(fleet)) continue;
      lists_.StartList(fleet, waiting.trains[fleet]);
      const Worth floor = ToWorth(Floor(waiting, fleet));
      WalkRoutes(fleet, {}, floor, [this, floor](const Route& route, Worth /*profit*/) {
        lists_.Add(route);
        return floor;
      });
    }
  }

  // A stop may come while the first train is still being searched. A hasty route for each of the
  // others is better than none.
  void RunIdleTrainsQuickly(Waiting waiting) {
    Track taken;
    const std::span<const StoredRoute<Stops>> best = plan_.best();
    std::ranges::copy(best, greedy_.begin());
    for (std::size_t i = 0; i < best.size(); ++i) Choose(greedy_[i].view(), waiting, taken);
    while (const std::optional<int> fleet = waiting.Richest()) {
      stop_->Reprieve(kHastySteps);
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
  const Fleets<Widths>* fleets_ = nullptr;
  Plan<Stops> plan_;
  std::array<StoredRoute<Stops>, kMaxTrains> alone_;   // by fleet
  std::array<StoredRoute<Stops>, kMaxTrains> greedy_;  // by place in the plan
  RouteLists<Widths> lists_;
  Combiner<Widths> combiner_;
};

}  // namespace railhead::routing
