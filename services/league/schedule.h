#pragma once

#include <cstdint>
#include <vector>

namespace railhead::league {

inline constexpr int kMaxScheduledPlayers = 500;
inline constexpr int kMaxTableSize = 12;
inline constexpr int kMaxGamesEach = 60;

// Players are numbers from 0.
using Table = std::vector<int>;

struct ScheduleTerms {
  int players = 0;
  int table_size = 4;
  int games_each = 4;
  // Everybody plays in every round, even if that takes more tables of another size.
  bool full_rounds = false;
  // What the title allows, for where the numbers do not divide.
  int smallest_table = 2;
  int largest_table = kMaxTableSize;
  std::uint64_t seed = 1;
};

struct ScheduledTable {
  int round = 0;  // from 1; nobody has two tables in a round
  Table players;  // in order of play

  bool operator==(const ScheduledTable&) const = default;
};

// By round. Every player gets exactly `games_each` games; opponents, then rounds, then seats are as
// even as a bounded search finds them. The same terms give the same schedule. Throws
// std::invalid_argument, with a sentence for an organiser, for terms that no schedule meets.
std::vector<ScheduledTable> MakeSchedule(const ScheduleTerms& terms);

}  // namespace railhead::league
