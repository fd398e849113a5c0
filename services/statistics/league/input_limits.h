#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace railhead::statistics {

inline constexpr int kMaxLeagues = 500;
inline constexpr int kMaxOrganisers = 20;
inline constexpr int kMaxSeasons = 200;
// Of one season.
inline constexpr int kMaxSeasonTitles = 20;
inline constexpr int kMaxDivisions = 20;
inline constexpr int kMaxMembers = 500;
inline constexpr int kMaxFixtures = 3000;
// Of one call.
inline constexpr int kMaxFixturesToStart = 200;
inline constexpr std::size_t kMaxSeasonFileBytes = std::size_t{2} << 20U;

// Each throws a StatusError.

// "A season has at most 20 divisions."
void CheckLimit(std::string_view owner, std::size_t count, int limit, std::string_view things);
void CheckLeagueId(const std::string& id);
void CheckRequestId(const std::string& request_id);
// The name of a league, season or division, tidied.
std::string CheckedLabel(const std::string& label, std::string_view field);

}  // namespace railhead::statistics
