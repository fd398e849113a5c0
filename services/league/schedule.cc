#include "services/league/schedule.h"

#include <algorithm>
#include <numeric>

#include "services/league/cyclic_design.h"
#include "services/league/opponents.h"
#include "services/league/seating.h"
#include "services/league/table_sizes.h"

namespace railhead::league {
namespace {

using Schedule = std::vector<ScheduledTable>;

constexpr int kGroupingAttempts = 20;
constexpr std::size_t kMostTablesToRegroup = 200;

// Deals the players round the tables in turn, which fills each round as far as it can be.
Schedule Dealt(int players, const std::vector<int>& sizes) {
  Schedule tables;
  int next = 0;
  int round = 1;
  int seated = 0;
  for (const int size : sizes) {
    if (seated + size > players) {
      ++round;
      seated = 0;
    }
    seated += size;
    tables.push_back({.round = round, .players = {}});
    for (int seat = 0; seat < size; ++seat) tables.back().players.push_back(next++ % players);
  }
  return tables;
}

// Puts each table in the first round that has room for its players.
void GroupInOrder(int players, Schedule& tables) {
  std::vector<std::vector<bool>> busy;
  for (ScheduledTable& table : tables) {
    auto round = std::ranges::find_if(busy, [&](const std::vector<bool>& taken) {
      return std::ranges::none_of(table.players, [&](int player) { return taken[player]; });
    });
    if (round == busy.end()) round = busy.emplace(busy.end(), players);
    for (const int player : table.players) (*round)[player] = true;
    table.round = static_cast<int>(round - busy.begin()) + 1;
  }
  std::ranges::stable_sort(tables, {}, &ScheduledTable::round);
}

Schedule Grouped(int players, Schedule tables, Random& random) {
  GroupInOrder(players, tables);
  Schedule best = tables;
  for (int attempt = 0; attempt < kGroupingAttempts; ++attempt) {
    random.Shuffle(tables);
    GroupInOrder(players, tables);
    if (tables.back().round < best.back().round) best = tables;
  }
  return best;
}

// The most even tables that can be found if rounds do not matter.
Schedule WithoutRounds(const ScheduleTerms& terms, Schedule tables, Random& random) {
  const int size = static_cast<int>(tables.front().players.size());
  if (terms.games_each % size == 0 && std::ssize(tables.back().players) == size) {
    tables.clear();
    for (Table& table : RotatedTables(terms.players, size, terms.games_each / size, random)) {
      tables.push_back({.players = std::move(table)});
    }
  }
  int round = 0;
  for (ScheduledTable& table : tables) table.round = ++round;
  EvenOutOpponents(terms.players, tables, random);
  return tables;
}

Schedule ChooseOpponents(const ScheduleTerms& terms, Random& random) {
  const int players = terms.players;
  const std::vector<int> sizes = TableSizes(terms);
  const bool divides = std::ranges::min(sizes) == sizes.front() && players % sizes.front() == 0;
  Schedule tables =
      divides ? ShiftedRounds(players, sizes.front(), terms.games_each) : Dealt(players, sizes);
  EvenOutOpponents(players, tables, random);
  // Rounds in which everybody plays are worth more than a last bit of evenness.
  if (divides || terms.full_rounds || tables.size() > kMostTablesToRegroup) return tables;

  const std::int64_t unevenness = Unevenness(players, tables);
  if (unevenness == 0) return tables;
  const Schedule free = WithoutRounds(terms, tables, random);
  return Unevenness(players, free) == 0 ? Grouped(players, free, random) : tables;
}

}  // namespace

std::vector<ScheduledTable> MakeSchedule(const ScheduleTerms& terms) {
  Random random(terms.seed);
  Schedule tables = ChooseOpponents(terms, random);
  // So that the order in which players were listed decides nothing.
  std::vector<int> drawn(terms.players);
  std::iota(drawn.begin(), drawn.end(), 0);
  random.Shuffle(drawn);
  for (ScheduledTable& table : tables) {
    for (int& player : table.players) player = drawn[player];
  }
  EvenOutSeats(terms.players, tables, random);
  return tables;
}

}  // namespace railhead::league
