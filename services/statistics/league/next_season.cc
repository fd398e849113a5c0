#include <fmt/format.h>

#include <algorithm>

#include "services/results/player_name.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/division_tables.h"
#include "services/statistics/league/input_limits.h"
#include "services/statistics/league/rules.h"
#include "services/statistics/league/season_changes.h"
#include "services/statistics/league/season_store.h"

namespace railhead::statistics {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;

std::vector<Person> PeopleOf(const SeasonEdit& edit, const Names& names, std::string_view field) {
  return edit.People({names.begin(), names.end()}, field);
}

std::vector<PlayerId> MembersOf(const SeasonEdit& edit, const Season& last, const Names& names,
                                std::string_view field) {
  std::vector<PlayerId> ids;
  for (const Person& person : PeopleOf(edit, names, field)) {
    if (last.MemberOrNull(person.id) == nullptr) {
      RefuseUnknown("PLAYER_NOT_FOUND", field,
                    fmt::format("{} is not in {}.", person.name, last.name));
    }
    ids.push_back(person.id);
  }
  return ids;
}

int AddDivision(Season& season, const std::string& given) {
  const int level = static_cast<int>(season.divisions.size());
  CheckLimit("A season", level + 1, kMaxDivisions, "divisions");
  const std::string name =
      given.empty() ? fmt::format("Division {}", level + 1) : CheckedLabel(given, "divisions");
  if (std::ranges::count(season.divisions, results::NameKey(name), results::NameKey) > 0) {
    RefuseField("divisions", fmt::format("Two divisions are called {}.", name));
  }
  season.divisions.push_back(name);
  return level;
}

void RefuseTies(const NextDivisions& next) {
  std::vector<std::string> ties;
  for (const std::vector<Member>& tie : next.ties) {
    std::vector<std::string> names(tie.size());
    std::ranges::transform(tie, names.begin(), [](const Member& one) { return one.person.name; });
    ties.push_back(fmt::format("{}", fmt::join(names, ", ")));
  }
  if (ties.empty()) return;
  RefuseChange("TIE_AT_THE_LINE",
               fmt::format("Promotion or relegation hangs on a tie. Give an order for: {}.",
                           fmt::join(ties, "; and for: ")));
}

// Gives the moves, for the trail.
std::string Promote(const SeasonEdit& edit, const Season& last,
                    const v1::CreateSeasonRequest& request) {
  if (!last.closed) RefuseChange("SEASON_OPEN", fmt::format("Close {} first.", last.name));
  const NextDivisions next =
      PromoteFrom(DivisionTables(last), last.rules.promoted(),
                  {.leavers = MembersOf(edit, last, request.leavers(), "leavers"),
                   .tie_order = MembersOf(edit, last, request.tie_order(), "tie_order")});
  RefuseTies(next);
  Season& season = edit.season;
  season.divisions = last.divisions;
  std::vector<std::string> up;
  std::vector<std::string> down;
  for (int level = 0; level < std::ssize(next.divisions); ++level) {
    for (const Member& member : next.divisions[level]) {
      // Two members may since have been merged.
      if (season.MemberOrNull(member.person.id) != nullptr) continue;
      season.AddMember(member.person, level);
      if (level != member.division)
        (level < member.division ? up : down).push_back(member.person.name);
    }
  }
  std::string moves;
  if (!up.empty()) moves += fmt::format(" Promoted: {}.", fmt::join(up, ", "));
  if (!down.empty()) moves += fmt::format(" Relegated: {}.", fmt::join(down, ", "));
  return moves;
}

void AddGivenDivisions(const SeasonEdit& edit, const v1::CreateSeasonRequest& request) {
  for (const v1::Division& division : request.divisions()) {
    const int level = AddDivision(edit.season, division.name());
    for (const Person& person : PeopleOf(edit, division.players(), "divisions")) {
      edit.season.AddMember(person, level);
    }
  }
  if (edit.season.divisions.empty()) AddDivision(edit.season, "");
}

void AddNewcomers(const SeasonEdit& edit, const Names& newcomers) {
  Season& season = edit.season;
  for (const Person& person : PeopleOf(edit, newcomers, "newcomers")) {
    season.AddMember(person, static_cast<int>(season.divisions.size()) - 1);
  }
}

void DropEmptyLowerDivisions(Season& season) {
  while (season.divisions.size() > 1 &&
         season.Roster(static_cast<int>(season.divisions.size()) - 1).empty()) {
    season.divisions.pop_back();
  }
}

}  // namespace

std::string Apply(const SeasonEdit& edit, const v1::CreateSeasonRequest& request) {
  Season& season = edit.season;
  season.number = LatestSeason(edit.transaction, season.league) + 1;
  CheckLimit("A league", season.number, kMaxSeasons, "seasons");
  const Season last = season.number > 1 ? LoadSeason(edit.transaction, season.league, 0) : Season();
  season.name = request.name().empty() ? fmt::format("Season {}", season.number)
                                       : CheckedLabel(request.name(), "name");
  season.rules = CheckedRules(edit.titles, request.has_rules() ? request.rules() : last.rules);

  const bool follows = season.number > 1 && request.divisions().empty();
  if (!follows && (!request.leavers().empty() || !request.tie_order().empty())) {
    RefuseField("divisions",
                "Leavers and an order for ties need divisions that follow from the "
                "last season's.");
  }
  std::string moves;
  if (follows) {
    moves = Promote(edit, last, request);
  } else {
    AddGivenDivisions(edit, request);
  }
  AddNewcomers(edit, request.newcomers());
  if (follows) DropEmptyLowerDivisions(season);
  return fmt::format("{} begins. Players: {}.{}", season.name, season.members.size(), moves);
}

}  // namespace railhead::statistics
