#pragma once

#include "railhead/v1/statistics.pb.h"
#include "services/runtime/database.h"

namespace railhead::statistics {

enum class Stored { kNow, kBefore };

// Stores a record and its history in one transaction, unless its source key is taken.
Stored StoreHistory(runtime::Database& database, const v1::GameRecord& record,
                    const v1::GameHistory& history);

// Gives a stored game the names in a later record of it. No trace of the old ones stays.
void RenamePlayers(runtime::Database& database, std::int64_t record_id,
                   const v1::GameRecord& later);

}  // namespace railhead::statistics
