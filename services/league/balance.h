#pragma once

#include <string>
#include <vector>

#include "services/league/schedule.h"

namespace railhead::league {

struct Spread {
  int least = 0;
  int most = 0;

  bool operator==(const Spread&) const = default;
};

// How even a schedule is, over the players that it has.
struct Balance {
  int tables = 0;
  int rounds = 0;
  Spread table_size;
  Spread games;     // of a player
  Spread meetings;  // of two players
  Spread seats;     // of a player in a seat that every table has
};

// There is at least one table.
Balance MeasureBalance(const std::vector<ScheduledTable>& tables);

// "7 tables of 4 in 7 rounds. Each player has 4 games, meets each other player twice, and has each
// seat once."
std::string Describe(const Balance& balance);

}  // namespace railhead::league
