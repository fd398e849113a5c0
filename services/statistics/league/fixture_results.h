#pragma once

#include <optional>
#include <string>
#include <vector>

#include "services/results/result.h"
#include "services/statistics/league/season_changes.h"

// How results come to belong to fixtures, and through them to a league.

namespace railhead::statistics {

// Today if the text is empty. Throws a StatusError that blames the field.
results::Day DayOrToday(const std::string& text, std::string_view field);

struct NewResult {
  int fixture = 0;
  results::Result result;         // It needs a date and finishers.
  std::vector<PlayerId> players;  // one for each finisher
  std::optional<std::string> fingerprint =
      std::nullopt;  // by which the archive knows a file's game
};

// Stores them as the league's own, with one pass over the ratings. Finishers without a seat get
// the fixture's, if it is one of the schedule's.
void StoreResults(const SeasonEdit& edit, std::vector<NewResult> results);

// Why the season may not take this result from the archive, as a sentence.
std::optional<std::string> WhyNotLinkable(const SeasonEdit& edit, RecordId id);
void LinkResult(const SeasonEdit& edit, Fixture& fixture, RecordId id);
// For a hosted game that has ended before the fixture learnt of it.
void AdoptResult(const SeasonEdit& edit, Fixture& fixture, RecordId id);

// Leaves the fixture without a game or a result. A result of the league's own stays the league's.
void DetachResult(const SeasonEdit& edit, Fixture& fixture);

}  // namespace railhead::statistics
