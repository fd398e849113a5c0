#include <fmt/format.h>

#include <algorithm>

#include "services/league/table_sizes.h"
#include "services/results/result.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/division_tables.h"
#include "services/statistics/league/input_limits.h"
#include "services/statistics/league/rules.h"
#include "services/statistics/league/season_changes.h"

namespace railhead::statistics {
namespace {

void DropSchedule(Season& season, int division) {
  const auto is_dropped = [&](const Fixture& fixture) {
    return fixture.division == division && fixture.round > 0;
  };
  for (const Fixture& fixture : season.fixtures) {
    if (is_dropped(fixture) && !fixture.is_open() && !fixture.cancelled) {
      RefuseChange("SCHEDULE_BEGUN", fmt::format("{} keeps its schedule: fixture {} has begun.",
                                                 season.divisions[division], fixture.number));
    }
  }
  std::erase_if(season.fixtures, is_dropped);
}

void DrawSchedule(Season& season, int division, league::ScheduleTerms terms) {
  std::vector<Member> roster = season.Roster(division);
  std::erase_if(roster, [](const Member& member) { return member.withdrawn; });
  terms.players = static_cast<int>(roster.size());
  try {
    CheckLimit("A season", season.fixtures.size() + league::TableSizes(terms).size(), kMaxFixtures,
               "fixtures");
  } catch (const std::invalid_argument& error) {
    RefuseChange("NO_SCHEDULE", fmt::format("{}: {}", season.divisions[division], error.what()));
  }
  for (const league::ScheduledTable& table : league::MakeSchedule(terms)) {
    std::vector<Person> players;
    for (const int player : table.players) players.push_back(roster[player].person);
    const auto& title = season.rules.titles((table.round - 1) % season.rules.titles_size());
    season.AddFixture(division, table.round, title.name(), players);
  }
}

FixtureSeat& SeatOf(const SeasonEdit& edit, Fixture& fixture, const std::string& name) {
  const auto seat = std::ranges::find(fixture.seats, edit.PersonNamed(name, "player").id,
                                      [](const FixtureSeat& one) { return one.player.id; });
  if (seat == fixture.seats.end()) {
    RefuseUnknown("PLAYER_NOT_FOUND", "player",
                  fmt::format("{} is not a player of fixture {}.", name, fixture.number));
  }
  return *seat;
}

}  // namespace

std::string Apply(const SeasonEdit& edit, const Change::Schedule& change) {
  Season& season = edit.season;
  const bool all = change.division().empty();
  const int first = all ? 0 : season.FindDivision(change.division());
  const int end = all ? static_cast<int>(season.divisions.size()) : first + 1;
  const std::uint64_t seed = change.has_seed() ? change.seed() : Fixture::NewTicket() % 1'000'000;
  for (int division = first; division < end; ++division) DropSchedule(season, division);

  std::string summary = fmt::format("The schedule is drawn with seed {}.", seed);
  league::ScheduleTerms terms = ScheduleTermsOf(edit.titles, season.rules);
  for (int division = first; division < end; ++division) {
    terms.seed = seed + division;
    DrawSchedule(season, division, terms);
    summary +=
        fmt::format(" {}: {}", season.divisions[division], DescribeSchedule(season, division));
  }
  return summary;
}

std::string Apply(const SeasonEdit& edit, const Change::AddFixture& change) {
  if (change.players_size() < results::kMinPlayersInGame ||
      change.players_size() > results::kMaxPlayersInGame) {
    RefuseField("players", fmt::format("A game has {} to {} players.", results::kMinPlayersInGame,
                                       results::kMaxPlayersInGame));
  }
  const v1::SeasonRules& rules = edit.season.rules;
  const auto* title = change.title().empty()
                          ? &rules.titles(0)
                          : FindSeasonTitle(rules, CheckedLabel(change.title(), "title"));
  if (title == nullptr) {
    RefuseField("title", fmt::format("{} is not a title of this season.", change.title()));
  }
  const int division = edit.MemberNamed(change.players(0), "players").division;
  std::vector<Person> players;
  for (const std::string& name : change.players()) {
    const Member member = edit.MemberNamed(name, "players");
    if (member.division != division) {
      RefuseField("players", "A fixture's players must be of one division.");
    }
    if (std::ranges::count(players, member.person) > 0) {
      RefuseField("players", fmt::format("{} is named twice.", member.person.name));
    }
    players.push_back(member.person);
  }
  const Fixture& fixture = edit.season.AddFixture(division, 0, title->name(), players);
  return fmt::format("Fixture {} is added: {}.", fixture.number, fixture.OccupantNames());
}

std::string Apply(const SeasonEdit& edit, const Change::Forfeit& change) {
  Fixture& fixture = edit.season.FindFixture(change.fixture());
  FixtureSeat& seat = SeatOf(edit, fixture, change.player());
  seat.forfeited = !change.undo();
  if (seat.forfeited)
    return fmt::format("{} forfeits fixture {}.", seat.player.name, fixture.number);
  if (SeatOutcomes({}, fixture).at(&seat - fixture.seats.data()).forfeited) {
    RefuseChange("PLAYERS_DIFFER",
                 fmt::format("The result of fixture {} lacks {}. Correct it first.", fixture.number,
                             seat.player.name));
  }
  return fmt::format("The forfeit of {} in fixture {} is taken back.", seat.player.name,
                     fixture.number);
}

std::string Apply(const SeasonEdit& edit, const Change::Substitute& change) {
  Fixture& fixture = edit.season.FindFixture(change.fixture());
  FixtureSeat& seat = SeatOf(edit, fixture, change.player());
  if (fixture.result || fixture.state() == v1::FIXTURE_STATE_PLAYING) {
    RefuseChange("FIXTURE_BEGUN",
                 fmt::format("Fixture {} has begun. Void it to change who plays.", fixture.number));
  }
  seat.substitute.reset();
  if (change.substitute().empty()) {
    return fmt::format("{} has no substitute in fixture {}.", seat.player.name, fixture.number);
  }
  const Person substitute = edit.PersonNamed(change.substitute(), "substitute");
  if (fixture.Seats(substitute.id)) {
    RefuseChange("PLAYER_AT_TABLE",
                 fmt::format("{} is in fixture {} already.", substitute.name, fixture.number));
  }
  seat.substitute = substitute;
  return fmt::format("{} plays for {} in fixture {}.", substitute.name, seat.player.name,
                     fixture.number);
}

}  // namespace railhead::statistics
