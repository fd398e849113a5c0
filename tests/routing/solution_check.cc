#include "tests/routing/solution_check.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

namespace railhead::routing {
namespace {

std::string CheckLinks(const RouteProblem& problem, const SolvedRoute& route,
                       std::set<int>& used_track) {
  const RouteProblem::Train& train = problem.trains.at(route.train);
  if (route.links.empty() || route.stops.size() != route.links.size() + 1) return "not a chain";
  int length = 0;
  for (std::size_t i = 0; i < route.links.size(); ++i) {
    const RouteProblem::Link& link = problem.links.at(route.links[i]);
    if (std::set{link.from, link.to} != std::set{route.stops[i], route.stops[i + 1]}) {
      return "a link does not join its stops";
    }
    for (int piece = 0; piece < link.track_count; ++piece) {
      if (!used_track.insert(problem.track[link.first_track + piece]).second) {
        return "track is used twice";
      }
    }
    if (train.link_length.empty()) continue;
    if (train.link_length[route.links[i]] == kBarred) return "a link is barred";
    length += train.link_length[route.links[i]];
  }
  return length > train.max_length ? "too long" : "";
}

std::string CheckVisits(const RouteProblem& problem, const SolvedRoute& route) {
  std::set<int> stops;
  std::set<int> groups;
  for (const int index : route.stops) {
    const RouteProblem::Stop& stop = problem.stops[index];
    if (!stops.insert(index).second) return "a stop is visited twice";
    if (stop.group != kNoGroup && !groups.insert(stop.group).second) {
      return "a group is visited twice";
    }
    if (stop.blocks && index != route.stops.front() && index != route.stops.back()) {
      return "it passes through a blocking stop";
    }
  }
  return "";
}

std::string CheckPaidStops(const RouteProblem& problem, const SolvedRoute& route) {
  const RouteProblem::Train& train = problem.trains[route.train];
  const auto count = [&](const std::vector<int>& stops, auto matches) {
    return std::ranges::count_if(stops, matches, [&](int stop) { return problem.stops[stop]; });
  };
  const auto of_kinds = [](int kinds) {
    return [kinds](const RouteProblem::Stop& stop) { return (kinds & (1 << stop.kind)) != 0; };
  };
  const std::multiset<int> visited(route.stops.begin(), route.stops.end());
  const std::multiset<int> paid(route.paid_stops.begin(), route.paid_stops.end());
  if (!std::ranges::includes(visited, paid)) return "a paid stop is not visited";
  if (count(route.stops, of_kinds(train.unskippable_kinds)) !=
      count(route.paid_stops, of_kinds(train.unskippable_kinds))) {
    return "an unskippable stop is skipped";
  }
  if (std::ssize(paid) > train.max_paid_stops) return "too many stops are paid";
  if (count(route.paid_stops, &RouteProblem::Stop::token) == 0) return "no token is paid";
  if (count(route.paid_stops, &RouteProblem::Stop::counts_to_minimum) < 2) return "too few stops";
  for (const RouteProblem::Quota& quota : train.quotas) {
    if (count(route.stops, of_kinds(quota.kinds)) > quota.visit) return "over a visit quota";
    if (count(route.paid_stops, of_kinds(quota.kinds)) > quota.pay) return "over a pay quota";
  }
  return "";
}

Money Earnings(const RouteProblem::Train& train, const std::vector<int>& paid_stops) {
  const std::set<int> paid(paid_stops.begin(), paid_stops.end());
  const auto has_paid_stop = [&](const std::vector<int>& list) {
    return std::ranges::any_of(list, [&](int stop) { return paid.contains(stop); });
  };
  Money earnings = 0;
  for (const int stop : paid) earnings += train.stop_value[stop];
  for (const RouteProblem::Bonus& bonus : train.bonuses) {
    if (std::ranges::all_of(bonus.one_of_each, has_paid_stop)) earnings += bonus.value;
  }
  return earnings;
}

std::string CheckRoute(const RouteProblem& problem, const SolvedRoute& route,
                       std::set<int>& used_track) {
  std::string breach = CheckLinks(problem, route, used_track);
  if (breach.empty()) breach = CheckVisits(problem, route);
  if (breach.empty()) breach = CheckPaidStops(problem, route);
  if (breach.empty() && route.revenue != Earnings(problem.trains[route.train], route.paid_stops)) {
    breach = "its revenue is wrong";
  }
  return breach;
}

}  // namespace

std::string FindBreach(const RouteProblem& problem, const Solution& solution) {
  std::set<int> used_track;
  int last_train = -1;
  Money total = 0;
  for (const SolvedRoute& route : solution.routes) {
    if (route.train <= last_train) return "the trains are out of order";
    last_train = route.train;
    const std::string breach = CheckRoute(problem, route, used_track);
    if (!breach.empty()) return "train " + std::to_string(route.train) + ": " + breach;
    total += route.revenue;
  }
  if (total != solution.revenue) return "the total is wrong";
  if (solution.upper_bound < total) return "the upper bound is below the revenue";
  if (solution.optimal != (solution.upper_bound == total)) return "the proof contradicts the bound";
  return "";
}

}  // namespace railhead::routing
