#include "engine/routing/shares.h"

#include <array>
#include <cstddef>
#include <vector>

#include "engine/routing/size_limits.h"

namespace railhead::routing {

RoutePool RoundToPlan(const Puzzle& puzzle, std::span<const Share> shares,
                      const RoutePool& others) {
  RoutePool plan;
  std::array<int, kMaxTrains> running{};  // by fleet
  std::vector<bool> taken(puzzle.board.track_bit_count());
  const auto fits = [&](const RoutePool::Route& route) {
    return running[route.fleet] < std::ssize(puzzle.fleets[route.fleet].trains) &&
           !route.UsesAny(taken);
  };
  const auto choose = [&](const RoutePool::Route& route) {
    plan.Add(route);
    ++running[route.fleet];
    for (const int bit : route.bits) taken[bit] = true;
  };
  for (const Share& share : shares) {
    if (fits(share.route)) choose(share.route);
  }
  while (plan.size() < std::ssize(puzzle.problem.trains)) {
    std::optional<RoutePool::Route> richest;
    for (int index = 0; index < others.size(); ++index) {
      const RoutePool::Route route = others[index];
      if ((!richest || route.revenue > richest->revenue) && fits(route)) richest = route;
    }
    if (!richest) break;
    choose(*richest);
  }
  return plan;
}

std::optional<Dispute> FindDispute(const Branch& branch, std::span<const Share> shares,
                                   std::span<const Worth> price_of_bit) {
  constexpr Worth kLeastPrice = ToWorth(5);  // free track can be disputed too
  const std::size_t bits = price_of_bit.size();
  std::vector<double> use(branch.squads.size() * bits);
  std::vector<double> total_use(bits);
  for (const Share& share : shares) {
    for (const int bit : share.route.bits) {
      use[share.squad * bits + bit] += share.amount;
      total_use[bit] += share.amount;
    }
  }
  std::optional<Dispute> dispute;
  double most_at_stake = 0;
  for (const Share& share : shares) {
    for (const int bit : share.route.bits) {
      const double of_one_train = use[share.squad * bits + bit] / branch.squads[share.squad].trains;
      const double at_stake = static_cast<double>(price_of_bit[bit] + kLeastPrice) * of_one_train *
                              (total_use[bit] - of_one_train);
      if (at_stake <= most_at_stake) continue;
      most_at_stake = at_stake;
      dispute = {share.squad, bit};
    }
  }
  return dispute;
}

}  // namespace railhead::routing
