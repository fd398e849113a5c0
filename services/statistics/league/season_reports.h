#pragma once

#include "services/runtime/database.h"
#include "services/statistics/league/season.h"

namespace railhead::statistics {

// Throws a StatusError for an unknown league, season or kind.
v1::Report LeagueReport(runtime::Transaction& transaction,
                        const v1::GetLeagueReportRequest& request);

}  // namespace railhead::statistics
