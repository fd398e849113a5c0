#pragma once

#include <string>
#include <vector>

#include "services/runtime/database.h"
#include "services/runtime/wall_clock.h"
#include "services/statistics/archive/ids.h"

namespace railhead::statistics {

// What a result says: a row of statistics.versions. The vectors go by seat.
struct Version {
  std::string title;
  runtime::Time finished_at;
  bool opted_in = false;
  bool voided = false;
  bool corrected = false;
  bool seats_known = true;
  bool places_only = false;
  std::vector<PlayerId> name_ids;
  std::vector<int> places;
  std::vector<int> net_worths;

  bool operator==(const Version&) const = default;
};

// A result as it stands in statistics.results and statistics.placings.
struct Outcome {
  RecordId id = 0;
  Version says;
  bool has_log = false;
  bool has_bots = false;
  // Whose names those are; 0 for a player's second seat. WriteOutcomes works them out.
  std::vector<PlayerId> player_ids;

  bool SeatsSomeoneTwice() const;
  bool IsRated() const;
  bool MovesRatings() const { return IsRated() && !says.voided; }
};

// In the order of their ids.
std::vector<Outcome> LoadOutcomes(runtime::Transaction& transaction,
                                  const std::vector<RecordId>& ids);

// Adds or overwrites their rows, and leaves alone what only a log can tell.
void WriteOutcomes(runtime::Transaction& transaction, std::vector<Outcome>& outcomes);

// The last version of each of these results that has one, in the order of their ids. Only `id` and
// `says` are set.
std::vector<Outcome> LoadLastVersions(runtime::Transaction& transaction,
                                      const std::vector<RecordId>& ids);

// Gives each result its next version.
void AppendVersions(runtime::Transaction& transaction, const std::vector<Outcome>& outcomes);

std::vector<RecordId> IdsOf(const std::vector<Outcome>& outcomes);

}  // namespace railhead::statistics
