#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/routing/plan.h"
#include "engine/routing/route_lists.h"
#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// Adds to a plan every set of listed routes that shares no track and could beat its best.
// Choosing a route clears its rivals 64 at a time, and the richest route left in each list bounds
// what that list's trains can add. Like trains take routes in the order of their list.
template <class Widths>
class Combiner {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;
  using List = typename RouteLists<Widths>::List;

 public:
  // There must be a list, and the lists must be indexed.
  void Run(const RouteLists<Widths>& routes, Plan<Stops>& plan, StopSignal& stop) {
    routes_ = &routes;
    lists_ = routes.lists();
    plan_ = &plan;
    stop_ = &stop;
    std::size_t depths = 0;
    for (const List& list : lists_) depths += list.trains;
    windows_.resize(depths * lists_.size());
    free_.resize(depths * routes.blocks());

    for (int i = 0; i < std::ssize(lists_); ++i) {
      const List& list = lists_[i];
      WindowOf(0, i) = {0, list.blocks(), list.size > 0 ? routes.RevenueOf(list, 0) : 0};
      for (int block = 0; block < list.blocks(); ++block) {
        const int count = list.size - block * 64;
        FreeIn(0, list, block) = count >= 64 ? kWholeBlock : ~(kWholeBlock << count);
      }
    }
    Place(0, 0, lists_[0].trains);
  }

 private:
  static constexpr std::uint64_t kWholeBlock = ~std::uint64_t{0};

  // The blocks of a list that still hold routes worth trying.
  struct Window {
    int begin;
    int end;
    Money richest;
  };

  // A route just added to the plan.
  struct Choice {
    int list;
    int index;
    int like_trains_left;
    Track track;
  };

  Window& WindowOf(int depth, int list) { return windows_[depth * lists_.size() + list]; }
  std::uint64_t& FreeIn(int depth, const List& list, int block) {
    return free_[depth * routes_->blocks() + list.first_block + block];
  }

  // Finds routes for `trains` more trains of list `current`, and for all of the later lists.
  void Place(int depth, int current, int trains) {
    Money later = 0;
    for (int i = current + 1; i < std::ssize(lists_); ++i) {
      later += lists_[i].trains * WindowOf(depth, i).richest;
    }
    TryEachRoute(depth, current, trains, later);
    const bool worth_idling = later > plan_->shortfall() && !stop_->raised();
    if (worth_idling) Place(depth, current + 1, lists_[current + 1].trains);
  }

  void TryEachRoute(int depth, int current, int trains, Money later) {
    const List& list = lists_[current];
    const Window window = WindowOf(depth, current);
    for (int block = window.begin; block < window.end; ++block) {
      for (std::uint64_t free = FreeIn(depth, list, block); free != 0; free &= free - 1) {
        const int index = block * 64 + std::countr_zero(free);
        const RouteView<Stops> route = routes_->RouteOf(list, index);
        const Money others = (trains - 1) * route.revenue + later;
        if (route.revenue + others <= plan_->shortfall() || stop_->After(1)) return;
        plan_->Push(route);
        if (others > 0) {
          Follow(depth, {current, index, trains - 1, routes_->TrackUsedBy(route)}, others);
        }
        plan_->Pop();
      }
    }
  }

  // `bound` is the most that the remaining trains could add, before the choice took its track.
  void Follow(int depth, const Choice& choice, Money bound) {
    const int next = choice.like_trains_left > 0 ? choice.list : choice.list + 1;
    const auto trains_of = [&](int i) {
      return i == choice.list ? choice.like_trains_left : lists_[i].trains;
    };
    const bool one_train_left = next + 1 == std::ssize(lists_) && trains_of(next) == 1;
    for (int i = next; i < std::ssize(lists_); ++i) {
      Window before = WindowOf(depth, i);
      if (i == choice.list) {
        before.begin = choice.index / 64;
        before.richest = routes_->RevenueOf(lists_[i], choice.index);
      }
      const Money floor = plan_->shortfall() - (bound - before.richest);
      const Window after =
          Narrow(depth, i, before, choice, floor, one_train_left ? Keep::kRichest : Keep::kAll);
      WindowOf(depth + 1, i) = after;
      bound -= trains_of(i) * (before.richest - after.richest);
      if (bound <= plan_->shortfall()) return;
    }
    Place(depth + 1, next, trains_of(next));
  }

  enum class Keep { kAll, kRichest };

  // Copies a list's free routes one level down, less the choice's rivals and the blocks that hold
  // nothing above `floor`.
  Window Narrow(int depth, int i, const Window& before, const Choice& choice, Money floor,
                Keep keep) {
    const List& list = lists_[i];
    Window after{0, 0, 0};
    int block = before.begin;
    for (; block < before.end && routes_->RevenueOf(list, block * 64) > floor; ++block) {
      std::uint64_t free = FreeIn(depth, list, block);
      if (i == choice.list && block == before.begin) free &= kWholeBlock << (choice.index % 64);
      if (free != 0) free = routes_->WithoutRivals(list, block, free, choice.track);
      FreeIn(depth + 1, list, block) = free;
      if (free == 0) continue;
      if (after.end == 0) {
        after.begin = block;
        after.richest = routes_->RevenueOf(list, block * 64 + std::countr_zero(free));
      }
      after.end = block + 1;
      if (keep == Keep::kRichest) break;
    }
    stop_->After((block - before.begin) / 4);
    return after;
  }

  const RouteLists<Widths>* routes_ = nullptr;
  std::span<const List> lists_;
  Plan<Stops>* plan_ = nullptr;
  StopSignal* stop_ = nullptr;
  std::vector<Window> windows_;      // by depth, then by list
  std::vector<std::uint64_t> free_;  // by depth, then by block: routes that conflict with no choice
};

}  // namespace railhead::routing
