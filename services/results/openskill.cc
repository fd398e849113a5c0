#include "services/results/openskill.h"

#include <algorithm>
#include <cmath>

namespace railhead::results {
namespace {

constexpr double kBeta = 25.0 / 6;  // the noise of one performance
constexpr double kTau = 1.0 / 12;   // how far a skill drifts between games
constexpr double kKappa = 0.0001;   // keeps a variance positive

double DriftedVariance(const Skill& skill) { return skill.sigma * skill.sigma + kTau * kTau; }

// The paper's c.
double Spread(std::span<const Skill> table) {
  double variance = 0;
  for (const Skill& skill : table) variance += DriftedVariance(skill) + kBeta * kBeta;
  return std::sqrt(variance);
}

}  // namespace

std::vector<Skill> SkillsAfter(std::span<const Skill> table, std::span<const int> places) {
  const std::size_t players = table.size();
  const double spread = Spread(table);
  std::vector<double> strength;
  for (const Skill& skill : table) strength.push_back(std::exp(skill.mu / spread));

  // Each place is a contest among those who finished no better.
  std::vector<double> field(players);
  std::vector<int> tied(players);
  for (std::size_t winner = 0; winner < players; ++winner) {
    for (std::size_t other = 0; other < players; ++other) {
      if (places[other] >= places[winner]) field[winner] += strength[other];
      if (places[other] == places[winner]) ++tied[winner];
    }
  }

  std::vector<Skill> after;
  for (std::size_t player = 0; player < players; ++player) {
    double omega = 0;
    double delta = 0;
    for (std::size_t winner = 0; winner < players; ++winner) {
      if (places[winner] > places[player]) continue;
      const double chance = strength[player] / field[winner];
      omega += ((winner == player ? 1 : 0) - chance) / tied[winner];
      delta += chance * (1 - chance) / tied[winner];
    }
    const double variance = DriftedVariance(table[player]);
    const double sigma = std::sqrt(variance);
    const double kept = std::max(1 - delta * std::pow(sigma / spread, 3), kKappa);
    after.push_back(
        {.mu = table[player].mu + omega * variance / spread, .sigma = sigma * std::sqrt(kept)});
  }
  return after;
}

double ChanceAhead(std::span<const Skill> table, std::size_t player, std::size_t other) {
  return 1 / (1 + std::exp((table[other].mu - table[player].mu) / Spread(table)));
}

}  // namespace railhead::results
