#pragma once

#include <optional>
#include <string>
#include <vector>

namespace railhead::league {

inline constexpr double kMaxPoints = 1'000'000;  // in either direction

struct Scoring {
  enum class Kind { kPlacePoints, kShareOfWinner };

  Kind kind = Kind::kPlacePoints;
  // A table uses the shortest list that has enough places, or else the longest and then zeros.
  std::vector<std::vector<double>> place_points = {{10, 6, 3, 1}};
  double forfeit_points = 0;
  int best_games = 0;  // If not 0, only so many of a player's scores count.
};

// Throws std::invalid_argument, with a sentence for an organiser, unless the scoring can be used.
void CheckScoring(const Scoring& scoring);
std::string Describe(const Scoring& scoring);

// Takes a place in a game, but scores for nobody.
inline constexpr int kGuest = -1;

struct Entry {
  int player = kGuest;
  int place = 0;  // Only the order matters: lower is better, and equal is a tie.
  std::optional<int> net_worth = std::nullopt;
  bool forfeited = false;  // If so, the place and worth are ignored.
};

struct Game {
  int table_size = 0;  // as planned, so that a forfeit does not change what a win is worth
  std::vector<Entry> entries;
};

struct Score {
  int place = 0;  // from 1, among those who did not forfeit; 0 for a forfeit
  double points = 0;
  double win = 0;    // 1, or a part of it in a tie
  double share = 0;  // of the winner's worth, from 0 to 100
};

// One for each entry. A share is never below 0, nor above that of a player who is placed ahead.
// Where worths are unknown, or the winner's is not positive, shares fall evenly by place: 100, 75,
// 50 and 25 at a table of four.
std::vector<Score> ScoreGame(const Scoring& scoring, const Game& game);

}  // namespace railhead::league
