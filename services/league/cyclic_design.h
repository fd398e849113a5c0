#pragma once

#include <vector>

#include "engine/base/random.h"
#include "services/league/schedule.h"

// Schedules that repeat a pattern round a circle. The tightest designs are of this kind, and swaps
// alone seldom find them.

namespace railhead::league {

// Some tables, each with all its rotations: as many tables for each as there are players.
std::vector<Table> RotatedTables(int players, int table_size, int patterns, Random& random);

// Full rounds, from a grid with a column for each table, whose rows shift by different steps. If
// the number of tables is a prime or a power of 2, and no less than their size, nobody meets twice
// in that many rounds. The players must divide into tables.
std::vector<ScheduledTable> ShiftedRounds(int players, int table_size, int rounds);

}  // namespace railhead::league
