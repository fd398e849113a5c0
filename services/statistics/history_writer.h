#pragma once

#include "railhead/v1/statistics.pb.h"
#include "services/runtime/database.h"
#include "services/statistics/archive/ids.h"

namespace railhead::statistics {

// Adds a game's rows as its log has them. The archive then completes its result and placings.
void WriteHistory(runtime::Transaction& transaction, RecordId id, const v1::GameHistory& history);

}  // namespace railhead::statistics
