#include "services/league/table_sizes.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace railhead::league {
namespace {

void CheckRange(const char* what, int value, int least, int most) {
  if (value < least || value > most) {
    throw std::invalid_argument(
        fmt::format("A schedule needs {} to {} {}, not {}.", least, most, what, value));
  }
}

// Larger ones first. Empty if the title does not allow them.
std::vector<int> Split(int seats, int tables, const ScheduleTerms& terms) {
  if (tables == 0) return {};
  std::vector<int> sizes(tables, seats / tables);
  std::fill_n(sizes.begin(), seats % tables, seats / tables + 1);
  const bool allowed = sizes.back() >= terms.smallest_table &&
                       sizes.front() <= std::min(terms.largest_table, terms.players);
  return allowed ? sizes : std::vector<int>();
}

}  // namespace

std::vector<int> TableSizes(const ScheduleTerms& terms) {
  CheckRange("players at a table", terms.table_size, terms.smallest_table, terms.largest_table);
  CheckRange("players", terms.players, terms.smallest_table, kMaxScheduledPlayers);
  CheckRange("games each", terms.games_each, 1, kMaxGamesEach);

  const int usual = std::min(terms.table_size, terms.players);
  const int seats = terms.players * (terms.full_rounds ? 1 : terms.games_each);
  std::vector<int> sizes = Split(seats, (seats + usual - 1) / usual, terms);
  // Two players make another game of it, so a larger table is the lesser evil.
  if (sizes.empty() || (sizes.back() == 2 && usual > 2)) {
    if (std::vector<int> larger = Split(seats, seats / usual, terms); !larger.empty())
      sizes = larger;
  }
  if (sizes.empty()) {
    throw std::invalid_argument(
        fmt::format("{} seats do not divide into tables of {} to {} players.", seats,
                    terms.smallest_table, std::min(terms.largest_table, terms.players)));
  }
  if (!terms.full_rounds) return sizes;
  std::vector<int> all_rounds;
  for (int round = 0; round < terms.games_each; ++round) {
    all_rounds.insert(all_rounds.end(), sizes.begin(), sizes.end());
  }
  return all_rounds;
}

}  // namespace railhead::league
