#include "services/statistics/league/season_changes.h"

#include <fmt/format.h>

#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/input_limits.h"
#include "services/statistics/league/rules.h"

namespace railhead::statistics {
namespace {

std::string Close(Season& season, const Change::Close& change) {
  std::vector<int> left;
  for (Fixture& fixture : season.fixtures) {
    if (fixture.cancelled || fixture.is_decided()) continue;
    left.push_back(fixture.number);
    fixture.cancelled = true;
    fixture.game_id.clear();
    fixture.record.reset();
  }
  if (!left.empty() && !change.cancel_unplayed()) {
    RefuseChange("FIXTURES_LEFT",
                 fmt::format("Finish or cancel these fixtures first: {}.", fmt::join(left, ", ")));
  }
  season.closed = true;
  if (left.empty()) return "The season is closed.";
  return fmt::format("The season is closed. Fixtures cancelled: {}.", fmt::join(left, ", "));
}

std::string SetRules(const SeasonEdit& edit, const v1::SeasonRules& rules) {
  edit.season.rules = CheckedRules(edit.titles, rules);
  return fmt::format("The rules are changed. {} {} Promoted: {}.",
                     league::Describe(ScoringOf(edit.season.rules)),
                     league::Describe(TieBreaksOf(edit.season.rules)), rules.promoted());
}

}  // namespace

std::vector<Person> SeasonEdit::People(const std::vector<std::string>& names,
                                       std::string_view field) const {
  CheckLimit("A season", names.size(), kMaxMembers, "players");
  for (const std::string& name : names) CheckName(name, field);
  std::vector<Person> people;
  for (KnownPlayer& known : ResolvePlayers(transaction, names)) {
    people.push_back({.id = known.id, .name = std::move(known.name), .name_id = known.name_id});
  }
  return people;
}

Person SeasonEdit::PersonNamed(const std::string& name, std::string_view field) const {
  return People({name}, field).front();
}

Member SeasonEdit::MemberNamed(const std::string& name, std::string_view field) const {
  const Member* member = season.MemberOrNull(PersonNamed(name, field).id);
  if (member == nullptr) {
    RefuseUnknown("PLAYER_NOT_FOUND", field, fmt::format("{} is not in {}.", name, season.name));
  }
  return *member;
}

void RequireOpen(const Season& season) {
  if (season.closed) {
    RefuseChange("SEASON_CLOSED", fmt::format("{} is closed. Reopen it first.", season.name));
  }
}

std::string ApplyChange(const SeasonEdit& edit, const Change& request) {
  if (!request.has_reopen()) RequireOpen(edit.season);
  switch (request.change_case()) {
    case Change::kRename:
      edit.season.name = CheckedLabel(request.rename(), "rename");
      return fmt::format("The season is called {}.", edit.season.name);
    case Change::kSetRules:
      return SetRules(edit, request.set_rules());
    case Change::kPlacePlayer:
      return Apply(edit, request.place_player());
    case Change::kWithdraw:
      return Apply(edit, request.withdraw());
    case Change::kSchedule:
      return Apply(edit, request.schedule());
    case Change::kAddFixture:
      return Apply(edit, request.add_fixture());
    case Change::kEnterResult:
      return Apply(edit, request.enter_result());
    case Change::kLinkResult:
      return Apply(edit, request.link_result());
    case Change::kVoidFixture:
      return Apply(edit, request.void_fixture());
    case Change::kForfeit:
      return Apply(edit, request.forfeit());
    case Change::kSubstitute:
      return Apply(edit, request.substitute());
    case Change::kAdjustPoints:
      return Apply(edit, request.adjust_points());
    case Change::kClose:
      return Close(edit.season, request.close());
    case Change::kReopen:
      edit.season.closed = false;
      return "The season is open.";
    case Change::CHANGE_NOT_SET:
      break;
  }
  RefuseField("change", "Say what to change.");
}

}  // namespace railhead::statistics
