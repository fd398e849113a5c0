#include "services/statistics/league/season_reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "services/report/sheet_builder.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/league/division_tables.h"
#include "services/statistics/league/league_store.h"
#include "services/statistics/league/rules.h"
#include "services/statistics/league/season_message.h"
#include "services/statistics/league/season_store.h"
#include "services/statistics/league/season_trail.h"

namespace railhead::statistics {
namespace {

using report::Holds;
using report::SheetBuilder;
using report::Value;

constexpr int kTrailRows = 1000;

Value UnlessEmpty(const std::string& text) { return text.empty() ? Value(std::nullopt) : text; }
Value UnlessZero(int number) { return number == 0 ? Value(std::nullopt) : number; }

// Where players would go if the season ended now, by name and division.
using Zones = std::map<std::pair<PlayerId, int>, std::string>;

Zones ZonesOf(const Season& season, const std::vector<DivisionTable>& tables) {
  const NextDivisions next = PromoteFrom(tables, season.rules.promoted(), {});
  Zones zones;
  for (int level = 0; level < std::ssize(next.divisions); ++level) {
    for (const Member& member : next.divisions[level]) {
      if (member.division == level) continue;
      zones[{member.person.id, member.division}] =
          level < member.division ? "promotion" : "relegation";
    }
  }
  for (const std::vector<Member>& tie : next.ties) {
    for (const Member& member : tie)
      zones[{member.person.id, member.division}] = "tied at the line";
  }
  return zones;
}

std::string NoteOn(const TableLine& line) {
  std::vector<std::string> notes = {league::TieBreakNote(line.standing)};
  if (line.member.adjustment != 0) {
    notes.push_back(fmt::format("adjusted by {:+g}", line.member.adjustment));
  }
  if (line.member.withdrawn) notes.emplace_back("withdrawn");
  std::erase(notes, "");
  return fmt::format("{}", fmt::join(notes, "; "));
}

void AddStandings(const Season& season, v1::Report& report) {
  const std::vector<DivisionTable> tables = DivisionTables(season);
  Zones zones = ZonesOf(season, tables);
  const std::string note =
      league::Describe(ScoringOf(season.rules)) + " " + league::Describe(TieBreaksOf(season.rules));
  for (int division = 0; division < std::ssize(tables); ++division) {
    const DivisionTable& table = tables[division];
    SheetBuilder sheet(report, fmt::format("division_{}", division + 1), season.divisions[division],
                       {{"rank", "Rank", Holds::kNumber},
                        {"player", "Player", Holds::kPlayer},
                        {"points", "Points", Holds::kNumber, 2},
                        {"games", "Games", Holds::kNumber},
                        {"left", "Left", Holds::kNumber},
                        {"wins", "Wins", Holds::kNumber, 1},
                        {"forfeits", "Forfeits", Holds::kNumber},
                        {"zone", "Zone"},
                        {"note", "Note"}});
    sheet.Note(note);
    const bool begun =
        std::ranges::any_of(table, [](const TableLine& line) { return line.standing.games > 0; });
    if (begun) sheet.BarChart("player", {"points"});
    for (const TableLine& line : table) {
      const league::Standing& standing = line.standing;
      sheet.AddRow({standing.rank, line.member.person.name, standing.points, standing.games,
                    line.games_left, standing.wins, standing.forfeits,
                    UnlessEmpty(begun ? zones[{line.member.person.id, division}] : ""),
                    UnlessEmpty(NoteOn(line))});
    }
  }
}

const char* StateName(v1::FixtureState state) {
  switch (state) {
    case v1::FIXTURE_STATE_PLAYING:
      return "playing";
    case v1::FIXTURE_STATE_FINISHED:
      return "finished";
    case v1::FIXTURE_STATE_WALKOVER:
      return "walkover";
    case v1::FIXTURE_STATE_CANCELLED:
      return "cancelled";
    default:
      return "scheduled";
  }
}

std::string PlayersText(const v1::Fixture& fixture) {
  std::vector<std::string> seats;
  for (const v1::Fixture::Seat& seat : fixture.seats()) {
    std::string text = seat.substitute().empty() ? "" : seat.substitute() + " for ";
    text += seat.player();
    if (seat.forfeited()) text += " (forfeit)";
    if (seat.place() > 0) text += fmt::format(" ({})", seat.place());
    seats.push_back(text);
  }
  return fmt::format("{}", fmt::join(seats, ", "));
}

void AddFixtures(const v1::Season& season, v1::Report& report) {
  SheetBuilder sheet(report, "fixtures", "Fixtures",
                     {{"fixture", "Fixture", Holds::kNumber},
                      {"division", "Division"},
                      {"round", "Round", Holds::kNumber},
                      {"title", "Title"},
                      {"state", "State"},
                      {"players", "Players by seat (place)"},
                      {"game", "Game", Holds::kGame},
                      {"result", "Result", Holds::kResult}});
  for (const v1::Fixture& fixture : season.fixtures()) {
    sheet.AddRow({fixture.number(), fixture.division(), UnlessZero(fixture.round()),
                  fixture.title(), StateName(fixture.state()), PlayersText(fixture),
                  UnlessEmpty(fixture.game_id()), UnlessEmpty(fixture.source_key())});
  }
  std::vector<std::string> balances;
  for (const v1::Division& division : season.divisions()) {
    if (!division.balance().empty())
      balances.push_back(division.name() + ": " + division.balance());
  }
  sheet.Note(fmt::format("{}", fmt::join(balances, " ")));
}

void AddScores(const v1::Season& season, v1::Report& report) {
  SheetBuilder sheet(report, "scores", "Scores",
                     {{"fixture", "Fixture", Holds::kNumber},
                      {"date", "Date", Holds::kDate},
                      {"seat", "Seat", Holds::kNumber},
                      {"player", "Player", Holds::kPlayer},
                      {"substitute", "Substitute", Holds::kPlayer},
                      {"place", "Place", Holds::kNumber},
                      {"net_worth", "Net worth", Holds::kNumber},
                      {"points", "Points", Holds::kNumber, 2}});
  for (const v1::Fixture& fixture : season.fixtures()) {
    int number = 0;
    for (const v1::Fixture::Seat& seat : fixture.seats()) {
      sheet.AddRow({fixture.number(), UnlessEmpty(fixture.date()), ++number, seat.player(),
                    UnlessEmpty(seat.substitute()),
                    seat.forfeited() ? Value("forfeit") : UnlessZero(seat.place()),
                    seat.has_net_worth() ? Value(seat.net_worth()) : std::nullopt,
                    seat.has_points() ? Value(seat.points()) : std::nullopt});
    }
  }
}

void AddTrail(const std::vector<SeasonChange>& changes, v1::Report& report) {
  SheetBuilder sheet(
      report, "trail", "Changes",
      {{"time", "Time (UTC)"}, {"author", "By"}, {"change", "Change"}, {"reason", "Reason"}});
  if (std::ssize(changes) == kTrailRows) sheet.Note("Only the latest changes are listed.");
  for (const SeasonChange& change : changes) {
    sheet.AddRow({change.time, change.author, change.summary, UnlessEmpty(change.reason)});
  }
}

}  // namespace

v1::Report LeagueReport(runtime::Transaction& transaction,
                        const v1::GetLeagueReportRequest& request) {
  if (!v1::LeagueReportKind_IsValid(request.kind())) RefuseField("kind", "That report is unknown.");
  const v1::League whole = LoadLeague(transaction, request.league());
  const Season season = LoadSeason(transaction, request.league(), request.season());
  v1::Report report;
  report.set_title(fmt::format("{}: {}", whole.name(), season.name));
  if (request.kind() == v1::LEAGUE_REPORT_KIND_TRAIL) {
    AddTrail(LoadChanges(transaction, season.league, season.number, kTrailRows), report);
  } else if (request.kind() == v1::LEAGUE_REPORT_KIND_FIXTURES) {
    const v1::Season message = SeasonMessage(season);
    AddFixtures(message, report);
    AddScores(message, report);
  } else {
    AddStandings(season, report);
  }
  return report;
}

}  // namespace railhead::statistics
