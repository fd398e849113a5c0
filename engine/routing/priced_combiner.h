#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "engine/routing/plan.h"
#include "engine/routing/route_lists.h"
#include "engine/routing/size_limits.h"
#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// Does the Combiner's job for many trains, whose best routes all want the same track.
//
// It puts a price on each bit of track. No plan earns more than all the prices plus each train's
// best profit after paying them, whatever the prices are (a Lagrangian bound). Raising the prices
// of contested bits and lowering those of unused ones makes that bound tight. The search then asks
// which route gets the dearest bit. Sums are whole numbers, so every machine takes the same path.
template <class Widths>
class PricedCombiner {
  using Stops = typename Widths::Stops;
  using Track = typename Widths::Track;
  using Value = std::int64_t;  // money times kScale

 public:
  // The lists must be indexed.
  void Run(const RouteLists<Widths>& routes, int track_bits, Plan<Stops>& plan, StopSignal& stop) {
    routes_ = &routes;
    plan_ = &plan;
    stop_ = &stop;
    granularity_ = 0;
    Node root{.prices = std::vector<Value>(track_bits)};
    for (int list = 0; list < std::ssize(routes.lists()); ++list) {
      root.trains[list] = routes.lists()[list].trains;
      for (int index = 0; index < routes.lists()[list].size; ++index) {
        Candidate candidate{.list = list, .index = index};
        candidate.track = routes.TrackUsedBy(RouteOf(candidate));
        candidate.revenue = RouteOf(candidate).revenue * kScale;
        granularity_ = std::gcd(granularity_, candidate.revenue);
        root.candidates.push_back(candidate);
      }
    }
    Explore(root, kFirstRounds);
  }

 private:
  static constexpr Value kScale = 1024;
  static constexpr int kFirstRounds = 400;
  static constexpr int kLaterRounds = 60;
  static constexpr int kPatience = 12;  // rounds without a better bound before the step halves

  struct Candidate {
    Track track;
    Value revenue;
    Value profit;
    int list;
    int index;
  };

  struct Node {
    std::vector<Candidate> candidates;
    std::vector<Value> prices;                        // 0 for a bit that no candidate uses
    std::array<int, kMaxTrains> trains{};             // by list
    std::array<const Candidate*, kMaxTrains> best{};  // by list; null if idling pays best
    Value bound = 0;

    Value BestProfit(int list) const { return best[list] == nullptr ? 0 : best[list]->profit; }
  };

  RouteView<Stops> RouteOf(const Candidate& candidate) const {
    return routes_->RouteOf(routes_->lists()[candidate.list], candidate.index);
  }

  // The least sum of listed routes that beats the best plan.
  Value Needed() const { return (plan_->shortfall() * kScale / granularity_ + 1) * granularity_; }

  void Appraise(Node& node) {
    node.best = {};
    for (Candidate& candidate : node.candidates) {
      Value profit = candidate.revenue;
      candidate.track.ForEach([&](int bit) { profit -= node.prices[bit]; });
      candidate.profit = profit;
      if (profit > node.BestProfit(candidate.list)) node.best[candidate.list] = &candidate;
    }
    node.bound = std::accumulate(node.prices.begin(), node.prices.end(), Value{0});
    for (int list = 0; list < std::ssize(routes_->lists()); ++list)
      node.bound += node.trains[list] * node.BestProfit(list);
    stop_->After(static_cast<int>(node.candidates.size() / 16) + 1);
  }

  // Drops the routes that no better plan can hold. Their places in `best` go stale.
  void Sift(Node& node) const {
    std::array<Value, kMaxTrains> floor{};
    for (int list = 0; list < std::ssize(routes_->lists()); ++list)
      floor[list] = Needed() - node.bound + node.BestProfit(list);
    std::erase_if(node.candidates, [&](const Candidate& candidate) {
      return candidate.profit < floor[candidate.list];
    });
    node.best = {};
  }

  // A subgradient step. False if no price wants to move.
  bool MovePrices(Node& node, int halvings) {
    excess_.assign(node.prices.size(), -1);
    for (int list = 0; list < std::ssize(routes_->lists()); ++list) {
      if (node.best[list] != nullptr)
        node.best[list]->track.ForEach([&](int bit) { excess_[bit] += node.trains[list]; });
    }
    Value norm = 0;
    for (std::size_t bit = 0; bit < excess_.size(); ++bit) {
      if (excess_[bit] > 0 || node.prices[bit] > 0) norm += excess_[bit] * excess_[bit];
    }
    if (norm == 0) return false;
    const Value step = ((node.bound - Needed() + 2 * granularity_) / norm >> halvings) + 1;
    for (std::size_t bit = 0; bit < excess_.size(); ++bit)
      node.prices[bit] = std::max<Value>(0, node.prices[bit] + step * excess_[bit]);
    return true;
  }

  // False if the node holds no better plan. Else it is left appraised at the best prices found.
  bool Tighten(Node& node, int rounds) {
    Track wanted;
    for (const Candidate& candidate : node.candidates) wanted |= candidate.track;
    best_prices_.assign(node.prices.size(), 0);
    wanted.ForEach([&](int bit) { best_prices_[bit] = node.prices[bit]; });
    node.prices = best_prices_;

    Value best_bound = 0;
    for (int round = 0, stalled = 0; round < rounds; ++round) {
      Appraise(node);
      if (node.candidates.empty() || node.bound < Needed() || stop_->raised()) return false;
      if (round == 0 || node.bound < best_bound) {
        best_bound = node.bound;
        best_prices_ = node.prices;
      } else {
        ++stalled;
      }
      if (!MovePrices(node, stalled / kPatience)) break;
      Sift(node);
    }
    node.prices = best_prices_;
    Appraise(node);
    return !node.candidates.empty() && node.bound >= Needed();
  }

  // The dearest bit of the most profitable route.
  static Track BitToSettle(const Node& node) {
    const Candidate& top = *std::ranges::max_element(node.candidates, {}, &Candidate::profit);
    int dearest = -1;
    top.track.ForEach([&](int bit) {
      if (dearest < 0 || node.prices[bit] > node.prices[dearest]) dearest = bit;
    });
    Track track;
    track.Add(dearest);
    return track;
  }

  void Explore(Node& node, int rounds) {
    for (; Tighten(node, rounds); rounds = kLaterRounds) {
      const Track bit = BitToSettle(node);
      std::vector<Candidate> users;
      for (Candidate user : node.candidates) {
        user.profit -= node.BestProfit(user.list);  // now what choosing it takes off the bound
        if (user.track.Meets(bit)) users.push_back(user);
      }
      std::ranges::stable_sort(users, std::greater(), &Candidate::profit);
      std::erase_if(node.candidates,
                    [&](const Candidate& other) { return other.track.Meets(bit); });
      for (const Candidate& user : users) {
        if (node.bound + user.profit < Needed() || stop_->raised()) break;
        Choose(node, user);
      }
    }
  }

  void Choose(const Node& node, const Candidate& chosen) {
    Node child{.prices = node.prices, .trains = node.trains};
    --child.trains[chosen.list];
    for (const Candidate& other : node.candidates) {
      if (child.trains[other.list] > 0 && !other.track.Meets(chosen.track))
        child.candidates.push_back(other);
    }
    plan_->Push(RouteOf(chosen));
    Explore(child, kLaterRounds);
    plan_->Pop();
  }

  const RouteLists<Widths>* routes_ = nullptr;
  Plan<Stops>* plan_ = nullptr;
  StopSignal* stop_ = nullptr;
  Value granularity_ = 0;  // every listed revenue is a multiple of it
  std::vector<Value> best_prices_;
  std::vector<Value> excess_;  // by bit: the trains that want it, less one
};

}  // namespace railhead::routing
