#pragma once

#include <span>
#include <vector>

// Elo for a table: every two players have played a match, which a tie draws.

namespace railhead::results {

inline constexpr double kFirstElo = 1500;
// The most that one game can move a rating, however many play.
inline constexpr double kEloStake = 32;

// Everyone's rating after a game. There is a place for each player: lower is better.
std::vector<double> ElosAfter(std::span<const double> table, std::span<const int> places);

// The chance that a player finishes ahead of another.
double EloChanceAhead(double player, double other);

}  // namespace railhead::results
