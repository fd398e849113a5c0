#pragma once

#include <vector>

#include "engine/base/random.h"
#include "services/league/schedule.h"

namespace railhead::league {

// Orders the players of each table. If the tables are of one size, the numbers of times that a
// player has each seat differ by at most one.
void EvenOutSeats(int players, std::vector<ScheduledTable>& tables, Random& random);

}  // namespace railhead::league
