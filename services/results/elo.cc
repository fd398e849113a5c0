#include "services/results/elo.h"

#include <cmath>

namespace railhead::results {
namespace {

double MatchScore(int place, int other) {
  if (place == other) return 0.5;
  return place < other ? 1 : 0;
}

}  // namespace

std::vector<double> ElosAfter(std::span<const double> table, std::span<const int> places) {
  std::vector<double> after(table.begin(), table.end());
  for (std::size_t player = 0; player < table.size(); ++player) {
    for (std::size_t other = 0; other < table.size(); ++other) {
      if (other == player) continue;
      const double surprise =
          MatchScore(places[player], places[other]) - EloChanceAhead(table[player], table[other]);
      after[player] += kEloStake * surprise / static_cast<double>(table.size() - 1);
    }
  }
  return after;
}

double EloChanceAhead(double player, double other) {
  constexpr double kTenToOne = 400;  // the lead that gives those odds
  return 1 / (1 + std::pow(10, (other - player) / kTenToOne));
}

}  // namespace railhead::results
