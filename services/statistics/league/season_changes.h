#pragma once

#include <string>
#include <vector>

#include "services/runtime/caller.h"
#include "services/statistics/archive/archive.h"
#include "services/statistics/league/season.h"

// What an organiser can do to a season. Each change gives its line for the trail, or throws a
// StatusError. It changes the season in memory, and the archive at once.

namespace railhead {
class TitleRegistry;
}

namespace railhead::statistics {

// A season being changed, with the archive locked.
struct SeasonEdit {
  const TitleRegistry& titles;
  const Archive& archive;
  runtime::Transaction& transaction;
  const runtime::Caller& caller;
  const std::string& reason;
  Season& season;

  // New names are added to the archive.
  std::vector<Person> People(const std::vector<std::string>& names, std::string_view field) const;
  Person PersonNamed(const std::string& name, std::string_view field) const;
  // Who must be a member.
  Member MemberNamed(const std::string& name, std::string_view field) const;
};

using Change = v1::ChangeSeasonRequest;

void RequireOpen(const Season& season);
std::string ApplyChange(const SeasonEdit& edit, const Change& request);

// roster_changes.cc
std::string Apply(const SeasonEdit& edit, const Change::PlacePlayer& change);
std::string Apply(const SeasonEdit& edit, const Change::Withdraw& change);
std::string Apply(const SeasonEdit& edit, const Change::AdjustPoints& change);
// fixture_changes.cc
std::string Apply(const SeasonEdit& edit, const Change::Schedule& change);
std::string Apply(const SeasonEdit& edit, const Change::AddFixture& change);
std::string Apply(const SeasonEdit& edit, const Change::Forfeit& change);
std::string Apply(const SeasonEdit& edit, const Change::Substitute& change);
// result_changes.cc
std::string Apply(const SeasonEdit& edit, const Change::EnterResult& change);
std::string Apply(const SeasonEdit& edit, const Change::LinkResult& change);
std::string Apply(const SeasonEdit& edit, const Change::VoidFixture& change);
// next_season.cc: fills in a season that has only its league.
std::string Apply(const SeasonEdit& edit, const v1::CreateSeasonRequest& request);

}  // namespace railhead::statistics
