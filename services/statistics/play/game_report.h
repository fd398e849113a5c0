#pragma once

#include "services/runtime/database.h"
#include "services/statistics/archive/ids.h"

namespace railhead::v1 {
class GameHistory;
class Report;
}  // namespace railhead::v1

namespace railhead::statistics {

// The history is that of the stored result.
void ReportGame(runtime::Database& database, RecordId id, const v1::GameHistory& history,
                v1::Report& report);

}  // namespace railhead::statistics
