#include "services/statistics/league/season.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "services/results/player_name.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/input_limits.h"

namespace railhead::statistics {

std::vector<PlayerId> FixtureResult::players() const {
  std::vector<PlayerId> ids;
  ids.reserve(placings.size());
  for (const Placing& placing : placings) ids.push_back(placing.person.id);
  return ids;
}

std::int64_t Fixture::NewTicket() {
  std::random_device device;
  return std::uniform_int_distribution<std::int64_t>()(device);
}

v1::FixtureState Fixture::state() const {
  if (cancelled) return v1::FIXTURE_STATE_CANCELLED;
  if (result) return v1::FIXTURE_STATE_FINISHED;
  if (std::ranges::count_if(seats, &FixtureSeat::is_taken) < 2) return v1::FIXTURE_STATE_WALKOVER;
  return game_id.empty() || record ? v1::FIXTURE_STATE_SCHEDULED : v1::FIXTURE_STATE_PLAYING;
}

bool Fixture::is_decided() const {
  return state() == v1::FIXTURE_STATE_FINISHED || state() == v1::FIXTURE_STATE_WALKOVER;
}

bool Fixture::Fits(const std::vector<PlayerId>& players) const {
  std::size_t found = 0;
  for (const FixtureSeat& seat : seats) {
    if (std::ranges::count(players, seat.occupant().id) > 0) {
      ++found;
    } else if (seat.is_taken()) {
      return false;
    }
  }
  return found == players.size();
}

bool Fixture::Seats(PlayerId player) const {
  return std::ranges::any_of(seats, [&](const FixtureSeat& seat) {
    return seat.player.id == player || seat.occupant().id == player;
  });
}

std::string Fixture::OccupantNames() const {
  std::vector<std::string> names;
  for (const FixtureSeat& seat : seats) {
    if (seat.is_taken()) names.push_back(seat.occupant().name);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

int Season::FindDivision(const std::string& division_name) const {
  const std::string key = results::NameKey(CheckedLabel(division_name, "division"));
  const auto found = std::ranges::find(divisions, key, results::NameKey);
  if (found == divisions.end()) {
    RefuseUnknown("DIVISION_NOT_FOUND", "division",
                  fmt::format("There is no division \"{}\". There are: {}.", division_name,
                              fmt::join(divisions, ", ")));
  }
  return static_cast<int>(found - divisions.begin());
}

Fixture& Season::FindFixture(int fixture_number) {
  const auto found = std::ranges::find(fixtures, fixture_number, &Fixture::number);
  if (found == fixtures.end()) {
    RefuseUnknown("FIXTURE_NOT_FOUND", "fixture",
                  fmt::format("{} has no fixture {}.", name, fixture_number));
  }
  return *found;
}

const Member* Season::MemberOrNull(PlayerId player) const {
  const auto found =
      std::ranges::find(members, player, [](const Member& member) { return member.person.id; });
  return found == members.end() ? nullptr : &*found;
}

std::vector<Member> Season::Roster(int division) const {
  std::vector<Member> roster;
  for (const Member& member : members) {
    if (member.division != division) continue;
    const auto same = std::ranges::find(roster, member.person.id,
                                        [](const Member& other) { return other.person.id; });
    if (same == roster.end()) {
      roster.push_back(member);
      continue;
    }
    same->adjustment += member.adjustment;
    same->withdrawn = same->withdrawn && member.withdrawn;
    same->replaced = same->replaced && member.replaced;
  }
  return roster;
}

void Season::AddMember(const Person& person, int division) {
  if (const Member* member = MemberOrNull(person.id)) {
    RefuseChange("PLAYER_IN_SEASON",
                 fmt::format("{} is in {} already.", person.name, divisions.at(member->division)));
  }
  CheckLimit("A season", members.size() + 1, kMaxMembers, "players");
  members.push_back({.person = person, .division = division});
}

Fixture& Season::AddFixture(int division, int round, const std::string& title,
                            const std::vector<Person>& players) {
  CheckLimit("A season", fixtures.size() + 1, kMaxFixtures, "fixtures");
  Fixture fixture{.number = fixtures.empty() ? 1 : fixtures.back().number + 1,
                  .division = division,
                  .round = round,
                  .title = title,
                  .seats = {}};
  for (const Person& player : players) fixture.seats.push_back({.player = player});
  return fixtures.emplace_back(std::move(fixture));
}

}  // namespace railhead::statistics
