#pragma once

#include "services/runtime/database.h"
#include "services/statistics/archive/ids.h"

// The tables of private companies, best runs, and each seat's and train's sums.

namespace railhead::v1 {
class GameHistory;
class GameRecord;
}  // namespace railhead::v1

namespace railhead::statistics {

// After the game's other rows.
void WritePlay(runtime::Transaction& transaction, RecordId id, const v1::GameRecord& record,
               const v1::GameHistory& history);

// Adds the private companies, and the best revenues to the runs that are there.
void ReadPlay(runtime::Database& database, RecordId id, v1::GameHistory& history);

}  // namespace railhead::statistics
