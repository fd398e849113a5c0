#pragma once

#include "services/statistics/archive/archive.h"
#include "services/statistics/archive/outcome.h"

// Games with a log.

namespace railhead::statistics {

enum class Stored { kNow, kBefore };

// Stores a record and all that follows from it in one transaction, unless its source key is taken.
Stored StoreRecorded(const Archive& archive, const v1::GameRecord& record,
                     const v1::GameHistory& history);

// Writes the tables of a game's history, and gives the outcome that is to complete them.
Outcome WriteLoggedGame(runtime::Transaction& transaction, RecordId id,
                        const v1::GameRecord& record, const v1::GameHistory& history);

v1::GameRecord LoadRecord(runtime::Transaction& transaction, RecordId id);

}  // namespace railhead::statistics
