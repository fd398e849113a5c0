#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "services/league/scoring.h"
#include "services/statistics/archive/amendments.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/season_changes.h"

namespace railhead::statistics {
namespace {

bool HasFixture(const Season& season, PlayerId player) {
  return std::ranges::any_of(season.fixtures, [&](const Fixture& fixture) {
    return std::ranges::count(fixture.seats, player,
                              [](const FixtureSeat& seat) { return seat.player.id; }) > 0;
  });
}

void HandOver(Fixture& fixture, FixtureSeat& seat, const Person& replacement) {
  if (seat.occupant().id == replacement.id) seat.substitute.reset();
  if (fixture.Seats(replacement.id)) {
    RefuseChange("PLAYER_AT_TABLE", fmt::format("{} is a substitute in fixture {}.",
                                                replacement.name, fixture.number));
  }
  seat.player = replacement;
  seat.forfeited = false;
}

// Gives how many there were.
int GiveUpOpenFixtures(Season& season, PlayerId player, const std::optional<Person>& replacement) {
  int count = 0;
  for (Fixture& fixture : season.fixtures) {
    if (!fixture.is_open()) continue;
    for (FixtureSeat& seat : fixture.seats) {
      if (seat.player.id != player) continue;
      ++count;
      if (replacement) {
        HandOver(fixture, seat, *replacement);
      } else {
        seat.forfeited = true;
      }
    }
  }
  return count;
}

}  // namespace

std::string Apply(const SeasonEdit& edit, const Change::PlacePlayer& change) {
  Season& season = edit.season;
  const Person person = edit.PersonNamed(change.player(), "player");
  const int division = change.division().empty() ? static_cast<int>(season.divisions.size()) - 1
                                                 : season.FindDivision(change.division());
  if (season.MemberOrNull(person.id) == nullptr) season.AddMember(person, division);
  for (Member& member : season.members) {
    if (member.person.id != person.id) continue;
    if (member.division != division && HasFixture(season, person.id)) {
      RefuseChange("PLAYER_HAS_FIXTURES", fmt::format("{} has fixtures in {}.", person.name,
                                                      season.divisions[member.division]));
    }
    member.division = division;
    member.withdrawn = member.replaced = false;
  }
  return fmt::format("{} plays in {}.", person.name, season.divisions[division]);
}

std::string Apply(const SeasonEdit& edit, const Change::Withdraw& change) {
  Season& season = edit.season;
  const Member leaver = edit.MemberNamed(change.player(), "player");
  const PlayerId id = leaver.person.id;
  std::optional<Person> replacement;
  if (!change.replacement().empty()) {
    replacement = edit.PersonNamed(change.replacement(), "replacement");
    season.AddMember(*replacement, leaver.division);
  }
  const int fixtures = GiveUpOpenFixtures(season, id, replacement);
  for (Member& member : season.members) {
    if (member.person.id != id) continue;
    member.withdrawn = true;
    member.replaced = member.replaced || replacement.has_value();
  }
  if (!HasFixture(season, id)) {
    std::erase_if(season.members, [&](const Member& member) { return member.person.id == id; });
  }
  return fmt::format("{} withdraws. Fixtures {}: {}.", leaver.person.name,
                     replacement ? "taken over by " + replacement->name : "forfeited", fixtures);
}

std::string Apply(const SeasonEdit& edit, const Change::AdjustPoints& change) {
  Sign(edit.caller, edit.reason);
  const Member found = edit.MemberNamed(change.player(), "player");
  Member& member = *std::ranges::find(edit.season.members, found);
  member.adjustment += change.points();
  if (!std::isfinite(member.adjustment) || std::abs(member.adjustment) > league::kMaxPoints) {
    RefuseField("points", fmt::format("A player's adjustments add up to between -{0} and {0}.",
                                      league::kMaxPoints));
  }
  return fmt::format("The points of {} are adjusted by {:+g}.", member.person.name,
                     change.points());
}

}  // namespace railhead::statistics
