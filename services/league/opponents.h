#pragma once

#include <cstdint>
#include <vector>

#include "engine/base/random.h"
#include "services/league/schedule.h"

namespace railhead::league {

// How far the meetings of pairs are from even, and with them the turns at tables of the rarer size.
// It is 0 if no two counts of a kind differ by more than one.
std::int64_t Unevenness(int players, const std::vector<ScheduledTable>& tables);

// Swaps players between tables to lower that, and never gives anybody two tables in a round. The
// tables are in order of rounds.
void EvenOutOpponents(int players, std::vector<ScheduledTable>& tables, Random& random);

}  // namespace railhead::league
