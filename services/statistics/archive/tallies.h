#pragma once

#include <string>
#include <vector>

#include "services/runtime/database.h"
#include "services/statistics/archive/ids.h"

// Sums over results, kept on write so that a page's time does not grow with the archive. Each is
// defined once, for both its table and the filters that no table can answer.

namespace railhead::v1 {
class ResultFilter;
}

namespace railhead::statistics {

enum class Tally { kPlayerTotals, kPlayers, kPairs, kTitles, kSeats };

// What a win is worth in seat_tallies.win_shares.
inline constexpr int kWholeWin = 232'792'560;

// These read the results as they stand: take one out before changing it, and add it after.
void AddToTallies(runtime::Transaction& transaction, const std::vector<RecordId>& ids);
void TakeFromTallies(runtime::Transaction& transaction, const std::vector<RecordId>& ids);
// Whatever the tallies held.
void TallyAll(runtime::Transaction& transaction);

// SQL to select from: the tally's table, as it would be if only the matching results were stored.
// Appends to `parameters`, and throws a StatusError for a bad filter.
std::string TallyOf(Tally tally, const v1::ResultFilter& filter, runtime::Parameters& parameters);

}  // namespace railhead::statistics
