#pragma once

#include <string>
#include <vector>

#include "railhead/v1/league.pb.h"
#include "services/league/schedule.h"
#include "services/league/standings.h"

namespace railhead {
class TitleRegistry;
}

namespace railhead::statistics {

// With the defaults filled in. Throws a StatusError that blames the field. The game service judges
// the settings when it is asked for a game.
v1::SeasonRules CheckedRules(const TitleRegistry& titles, v1::SeasonRules rules);

// The rest take checked rules.
league::Scoring ScoringOf(const v1::SeasonRules& rules);
std::vector<league::TieBreak> TieBreaksOf(const v1::SeasonRules& rules);
league::ScheduleTerms ScheduleTermsOf(const TitleRegistry& titles, const v1::SeasonRules& rules);
// In any spelling. Null if the season does not play it.
const v1::SeasonRules::Title* FindSeasonTitle(const v1::SeasonRules& rules,
                                              const std::string& name);

}  // namespace railhead::statistics
