#include "engine/routing/terms.h"

#include <algorithm>
#include <limits>

namespace railhead::routing {
namespace {

using Quota = RouteProblem::Quota;

// The one cap on paid stops that implies all of the train's quotas, if there is such.
std::optional<Quota> SoleQuota(const RouteProblem::Train& train) {
  std::vector<Quota> quotas = train.quotas;
  quotas.push_back({.kinds = 0xFF, .pay = train.max_paid_stops});
  for (const Quota& candidate : quotas) {
    const Quota sole{.kinds = candidate.kinds, .pay = std::min(candidate.visit, candidate.pay)};
    const auto is_implied = [&](const Quota& quota) {
      const int most_paid = (quota.kinds & ~sole.kinds) == 0 ? sole.pay : kUnlimited;
      const int most_visited =
          (quota.kinds & ~train.unskippable_kinds) == 0 ? most_paid : kUnlimited;
      return quota.pay >= most_paid && quota.visit >= most_visited;
    };
    if (std::ranges::all_of(quotas, is_implied)) return sole;
  }
  return std::nullopt;
}

void AddStops(const RouteProblem& problem, const RouteProblem::Train& train, int counted_kinds,
              Terms& terms) {
  for (int index = 0; index < std::ssize(problem.stops); ++index) {
    const RouteProblem::Stop& stop = problem.stops[index];
    const bool counted = (counted_kinds >> stop.kind & 1) != 0;
    const auto first = std::ranges::find(problem.stops, stop.group, &RouteProblem::Stop::group);
    terms.stops.push_back(
        {.value = ToWorth(train.stop_value[index]),
         .hope = ToWorth(train.stop_value[index]),
         .cost = counted ? 1 : 0,
         .place = stop.group == kNoGroup ? index : static_cast<int>(first - problem.stops.begin()),
         .skippable = counted && (train.unskippable_kinds >> stop.kind & 1) == 0,
         .token = stop.token,
         .blocks = stop.blocks,
         .counts = stop.counts_to_minimum});
  }
}

// False if they have too many lists.
bool AddBonuses(const RouteProblem::Train& train, Terms& terms) {
  int lists = 0;
  for (const RouteProblem::Bonus& rule : train.bonuses) {
    Terms::Bonus& bonus = terms.bonuses.emplace_back();
    bonus.value = ToWorth(rule.value);
    const auto shortest = std::ranges::min_element(rule.one_of_each, {}, &std::vector<int>::size);
    for (const std::vector<int>& list : rule.one_of_each) {
      if (lists == std::numeric_limits<std::uint32_t>::digits) return false;
      const std::uint32_t bit = 1U << lists++;
      bonus.lists |= bit;
      if (&list == &*shortest) bonus.shortest = bit;
      for (const int stop : list) terms.stops[stop].lists |= bit;
    }
    for (Terms::Stop& stop : terms.stops) {
      if ((stop.lists & bonus.shortest) != 0) stop.hope += bonus.value;
    }
  }
  return true;
}

}  // namespace

std::optional<Terms> Terms::Of(const RouteProblem& problem, const RouteProblem::Train& train) {
  const std::optional<Quota> quota = SoleQuota(train);
  if (!quota) return std::nullopt;
  const bool by_stops = quota->pay != kUnlimited;
  const bool by_length = train.max_length != kUnlimited && !train.link_length.empty();
  Terms terms;
  terms.room = by_length ? train.max_length : quota->pay;
  if (by_stops == by_length || terms.room > kMostRoom) return std::nullopt;

  AddStops(problem, train, by_stops ? quota->kinds : 0, terms);
  terms.link_cost = train.link_length;
  terms.link_cost.resize(problem.links.size());
  for (int& cost : terms.link_cost) cost = by_length || cost == kBarred ? cost : 0;
  if (!AddBonuses(train, terms)) return std::nullopt;
  return terms;
}

}  // namespace railhead::routing
