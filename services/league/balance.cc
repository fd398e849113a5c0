#include "services/league/balance.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace railhead::league {
namespace {

Spread SpreadOf(const std::vector<int>& counts) {
  const auto [least, most] = std::ranges::minmax(counts);
  return {.least = least, .most = most};
}

std::string Between(Spread spread) {
  if (spread.least == spread.most) return std::to_string(spread.most);
  return fmt::format("{} {} {}", spread.least, spread.most - spread.least == 1 ? "or" : "to",
                     spread.most);
}

std::string Counted(Spread spread, const char* noun) {
  return fmt::format("{} {}{}", Between(spread), noun, spread.most == 1 ? "" : "s");
}

std::string Times(Spread spread) {
  if (spread.most > 2) return Counted(spread, "time");
  std::string most = spread.most == 1 ? "once" : "twice";
  if (spread.least == spread.most) return most;
  return (spread.least == 0 ? "at most " : "once or ") + most;
}

}  // namespace

Balance MeasureBalance(const std::vector<ScheduledTable>& tables) {
  std::map<int, std::size_t> index_of;
  std::set<int> rounds;
  std::vector<int> sizes;
  for (const ScheduledTable& table : tables) {
    rounds.insert(table.round);
    sizes.push_back(static_cast<int>(table.players.size()));
    for (const int player : table.players) index_of.emplace(player, index_of.size());
  }
  const std::size_t players = index_of.size();
  const std::size_t common_seats = std::ranges::min(sizes);
  std::vector<int> games(players);
  std::vector<int> meetings(players * (players - 1) / 2);
  std::vector<int> seats(players * common_seats);
  for (const ScheduledTable& table : tables) {
    for (std::size_t seat = 0; seat < table.players.size(); ++seat) {
      const std::size_t player = index_of.at(table.players[seat]);
      ++games[player];
      if (seat < common_seats) ++seats[player * common_seats + seat];
      for (const int opponent : table.players) {
        const std::size_t other = index_of.at(opponent);
        if (other < player) ++meetings[player * (player - 1) / 2 + other];
      }
    }
  }
  return {.tables = static_cast<int>(tables.size()),
          .rounds = static_cast<int>(rounds.size()),
          .table_size = SpreadOf(sizes),
          .games = SpreadOf(games),
          .meetings = SpreadOf(meetings),
          .seats = SpreadOf(seats)};
}

std::string Describe(const Balance& balance) {
  const Spread size = balance.table_size;
  const std::string seats =
      size.least == size.most ? "each seat" : fmt::format("each of the first {} seats", size.least);
  return fmt::format(
      "{} of {} in {}. Each player has {}, meets each other player {}, and has {} {}.",
      Counted({balance.tables, balance.tables}, "table"), Between(size),
      Counted({balance.rounds, balance.rounds}, "round"), Counted(balance.games, "game"),
      Times(balance.meetings), seats, Times(balance.seats));
}

}  // namespace railhead::league
