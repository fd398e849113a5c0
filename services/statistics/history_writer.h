#pragma once

#include "railhead/v1/statistics.pb.h"
#include "services/runtime/database.h"

namespace railhead::statistics {

enum class Stored { kNow, kBefore };

// Stores a record and its history in one transaction, unless its source key is taken.
Stored StoreHistory(runtime::Database& database, const v1::GameRecord& record,
                    const v1::GameHistory& history);

}  // namespace railhead::statistics
