#pragma once

#include <vector>

#include "services/league/schedule.h"

namespace railhead::league {

// The sizes of the tables that seat everybody `games_each` times, with as few as possible of
// another size than the one asked for. Throws std::invalid_argument if there are none.
std::vector<int> TableSizes(const ScheduleTerms& terms);

}  // namespace railhead::league
