#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Weng and Lin's Bayesian approximation with the Plackett-Luce likelihood (JMLR 12, 2011).

namespace railhead::results {

// As constructed, a new player's.
struct Skill {
  double mu = 25.0;
  double sigma = 25.0 / 3;

  bool operator==(const Skill&) const = default;
};

// What a leaderboard sorts by: a skill that the player almost surely has.
inline double Ordinal(const Skill& skill) { return skill.mu - 3 * skill.sigma; }

// Everyone's skill after a game. There is a place for each player: lower is better, equal is a tie.
std::vector<Skill> SkillsAfter(std::span<const Skill> table, std::span<const int> places);

// The model's chance that one player of this table finishes ahead of another. It depends on the
// others too, whose uncertainty is part of the game's noise.
double ChanceAhead(std::span<const Skill> table, std::size_t player, std::size_t other);

}  // namespace railhead::results
