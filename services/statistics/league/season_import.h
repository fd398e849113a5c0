#pragma once

#include "services/results/results_file.h"
#include "services/statistics/league/season_changes.h"

namespace railhead::statistics {

// Needs no lock. Throws a StatusError for a file past the limits.
results::ResultsFile ReadSeasonFile(const v1::ImportSeasonResultsRequest& request);

// Enters the file's sound games, and fills in the response but for its season. If there are faults
// that are not to be skipped, it enters none, and the caller must roll back: it has added names.
void ImportSeasonFile(const SeasonEdit& edit, const results::ResultsFile& file,
                      const v1::ImportSeasonResultsRequest& request,
                      v1::ImportSeasonResultsResponse& response);

}  // namespace railhead::statistics
