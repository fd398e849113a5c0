#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/routing/problem.h"
#include "engine/routing/size_limits.h"

namespace railhead::routing {

inline constexpr int kUnranked = -1;

// What one train earns for a set of stops, and how many it may visit and be paid for.
//
// Stops are numbered by rank, richest first, so the best of any set are its lowest bits.
template <class Stops>
class Tariff {
 public:
  struct Cap {
    Stops stops;
    int limit;

    bool Implies(const Cap& other) const {
      return limit <= other.limit && other.stops.Within(stops);
    }
  };

  void Build(const RouteProblem& problem, const RouteProblem::Train& train,
             std::span<const int> stop_of_rank, std::span<const int> rank_of_stop) {
    ClassifyStops(problem, train, stop_of_rank);
    BuildCaps(train);
    BuildBonuses(train, rank_of_stop);
  }

  Money value(int rank) const { return values_[rank]; }
  const Stops& all() const { return all_; }
  const Stops& tokens() const { return tokens_; }
  const Stops& counting() const { return counting_; }
  const Stops& skippable() const { return skippable_; }
  const Stops& bonus_stops() const { return bonus_stops_; }
  bool uncapped() const { return pay_caps_.empty(); }
  // The tightest comes first.
  std::span<const Cap> visit_caps() const { return visit_caps_; }

  Money Sum(const Stops& stops) const {
    Money sum = 0;
    stops.ForEach([&](int rank) { sum += values_[rank]; });
    return sum;
  }

  Money Bonuses(const Stops& paid) const {
    Money sum = sure_bonuses_;
    if (!paid.Meets(bonus_keys_)) return sum;
    const Stops* list = bonus_lists_.data();
    for (const Bonus& bonus : bonuses_) {
      const auto met = [&](const Stops& stops) { return stops.Meets(paid); };
      if (std::all_of(list, list + bonus.list_count, met)) sum += bonus.value;
      list += bonus.list_count;
    }
    return sum;
  }

  bool MeetsMinimum(const Stops& paid) const {
    return paid.Meets(tokens_) && (paid & counting_).Count() >= 2;
  }

  bool FitsPayCaps(const Stops& paid) const {
    return std::ranges::all_of(
        pay_caps_, [&](const Cap& cap) { return (paid & cap.stops).Count() <= cap.limit; });
  }

  // The stops of which one more could be paid on top of `paid`.
  Stops Payable(const Stops& paid) const {
    Stops stops = all_;
    for (const Cap& cap : pay_caps_) {
      if ((paid & cap.stops).Count() >= cap.limit) stops -= cap.stops;
    }
    return stops;
  }

  // Stops of `optional` that are worth at least as much as any that can be paid on top of `paid`.
  // Keeping the best under each cap in turn is exact for caps that nest, and the others are left
  // out, so this never underestimates.
  Stops Richest(const Stops& paid, Stops optional) const {
    for (const Cap& cap : nested_pay_caps_) {
      optional -= (optional & cap.stops).WithoutLowest(cap.limit - (paid & cap.stops).Count());
    }
    return optional;
  }

  // Sum(Richest(paid, optional)), in one pass for the usual train with one cap.
  Money SumOfRichest(const Stops& paid, const Stops& optional) const {
    if (nested_pay_caps_.size() != 1) return Sum(Richest(paid, optional));
    const Cap& cap = nested_pay_caps_.front();
    Money sum = Sum(optional - cap.stops);
    (optional & cap.stops).ForLowest(cap.limit - (paid & cap.stops).Count(), [&](int rank) {
      sum += values_[rank];
    });
    return sum;
  }

  // The stops that `rank` can replace in any payment, at no loss.
  Stops OutclassedBy(int rank) const {
    Stops stops = of_kind_[kinds_[rank]].Above(rank) - bonus_stops_;
    if (!tokens_.Has(rank)) stops -= tokens_;
    if (!counting_.Has(rank)) stops -= counting_;
    return stops;
  }

  // No route earns more.
  Money Ceiling() const { return SumOfRichest({}, all_) + Bonuses(all_); }

 private:
  struct Bonus {
    int list_count;
    Money value;
  };

  void ClassifyStops(const RouteProblem& problem, const RouteProblem::Train& train,
                     std::span<const int> stop_of_rank) {
    of_kind_ = {};
    tokens_ = counting_ = {};
    for (int rank = 0; rank < std::ssize(stop_of_rank); ++rank) {
      const RouteProblem::Stop& stop = problem.stops[stop_of_rank[rank]];
      values_[rank] = train.stop_value[stop_of_rank[rank]];
      kinds_[rank] = static_cast<std::uint8_t>(stop.kind);
      of_kind_[stop.kind].Add(rank);
      if (stop.token) tokens_.Add(rank);
      if (stop.counts_to_minimum) counting_.Add(rank);
    }
    all_ = OfKinds(0xFF);
    skippable_ = all_ - OfKinds(train.unskippable_kinds);
  }

  Stops OfKinds(std::uint8_t kinds) const {
    Stops stops;
    for (int kind = 0; kind < kStopKinds; ++kind) {
      if ((kinds >> kind & 1) != 0) stops |= of_kind_[kind];
    }
    return stops;
  }

  void BuildCaps(const RouteProblem::Train& train) {
    visit_caps_.clear();
    pay_caps_.clear();
    AddQuota(all_, kUnlimited, train.max_paid_stops);
    for (const RouteProblem::Quota& quota : train.quotas) {
      AddQuota(OfKinds(quota.kinds), quota.visit, quota.pay);
    }
    std::ranges::sort(visit_caps_, {}, &Cap::limit);

    nested_pay_caps_.clear();
    std::ranges::sort(pay_caps_, {}, [](const Cap& cap) { return cap.stops.Count(); });
    for (const Cap& cap : pay_caps_) {
      const auto nests = [&](const Cap& smaller) {
        return smaller.stops.Within(cap.stops) || !smaller.stops.Meets(cap.stops);
      };
      if (std::ranges::all_of(nested_pay_caps_, nests)) nested_pay_caps_.push_back(cap);
    }
  }

  // A cap on visits also caps pay, and a cap on pay caps the visits that must be paid.
  void AddQuota(const Stops& stops, int visit, int pay) {
    AddCap(visit_caps_, stops, visit);
    AddCap(visit_caps_, stops - skippable_, pay);
    AddCap(pay_caps_, stops, std::min(visit, pay));
  }

  static void AddCap(std::vector<Cap>& caps, const Stops& stops, int limit) {
    if (limit >= stops.Count()) return;
    const Cap added{stops, limit};
    if (std::ranges::any_of(caps, [&](const Cap& cap) { return cap.Implies(added); })) return;
    std::erase_if(caps, [&](const Cap& cap) { return added.Implies(cap); });
    caps.push_back(added);
  }

  void BuildBonuses(const RouteProblem::Train& train, std::span<const int> rank_of_stop) {
    bonuses_.clear();
    bonus_lists_.clear();
    bonus_stops_ = bonus_keys_ = {};
    sure_bonuses_ = 0;
    for (const RouteProblem::Bonus& bonus : train.bonuses) {
      if (bonus.one_of_each.empty()) {
        sure_bonuses_ += bonus.value;
        continue;
      }
      bonuses_.push_back({static_cast<int>(bonus.one_of_each.size()), bonus.value});
      for (const std::vector<int>& list : bonus.one_of_each) {
        Stops& ranks = bonus_lists_.emplace_back();
        for (const int stop : list) {
          if (rank_of_stop[stop] != kUnranked) ranks.Add(rank_of_stop[stop]);
        }
        bonus_stops_ |= ranks;
      }
      bonus_keys_ |= bonus_lists_[bonus_lists_.size() - bonus.one_of_each.size()];
    }
  }

  std::array<Money, Stops::kCapacity> values_{};
  std::array<std::uint8_t, Stops::kCapacity> kinds_{};
  std::array<Stops, kStopKinds> of_kind_;
  Stops all_;
  Stops tokens_;
  Stops counting_;
  Stops skippable_;
  Stops bonus_stops_;
  Stops bonus_keys_;  // the first list of each bonus
  Money sure_bonuses_ = 0;
  std::vector<Cap> visit_caps_;
  std::vector<Cap> pay_caps_;
  std::vector<Cap> nested_pay_caps_;  // smallest set first; no two cross
  std::vector<Bonus> bonuses_;
  std::vector<Stops> bonus_lists_;
};

}  // namespace railhead::routing
