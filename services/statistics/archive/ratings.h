#pragma once

#include <compare>

#include "services/runtime/database.h"
#include "services/runtime/wall_clock.h"
#include "services/statistics/archive/ids.h"

namespace railhead::statistics {

// A place in the order in which games are rated.
struct Turn {
  runtime::Time finished_at;
  RecordId id = 0;

  auto operator<=>(const Turn&) const = default;
};

// Takes the ratings back to before this turn, and rates each game from there on. For the latest
// game that is one step. The archive must be locked.
void RateFrom(runtime::Transaction& transaction, Turn first);

// Whatever the tables of ratings held.
void RateFromScratch(runtime::Transaction& transaction);

}  // namespace railhead::statistics
