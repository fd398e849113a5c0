#pragma once

#include <optional>
#include <string>

#include "services/runtime/database.h"
#include "services/statistics/league/season.h"

namespace railhead::statistics {

// 0 for a league without seasons.
int LatestSeason(runtime::Transaction& transaction, const std::string& league_id);

// The latest if the number is 0. Throws a StatusError if there is none. Its time depends on the
// season alone, not on the size of the archive.
Season LoadSeason(runtime::Transaction& transaction, const std::string& league_id, int number);

// Empty if it is void.
std::optional<FixtureResult> LoadResult(runtime::Transaction& transaction, RecordId id);

// Writes what differs. The archive must have been locked since `before` was read.
void SaveSeason(runtime::Transaction& transaction, const Season& before, const Season& after);

}  // namespace railhead::statistics
