#include "services/statistics/league/fixture_results.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "services/statistics/archive/players.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/reported_result.h"
#include "services/statistics/archive/revision.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

void Announce(const SeasonEdit& edit, RecordId id) {
  for (Dependant* dependant : edit.archive.dependants()) {
    dependant->ResultsChanged(edit.transaction, {id});
  }
}

void TakeSeats(const Fixture& fixture, NewResult& entered) {
  std::vector<results::Finisher>& finishers = entered.result.finishers;
  if (fixture.round == 0 || finishers.front().seat) return;
  int next = 0;
  for (const FixtureSeat& seat : fixture.seats) {
    const auto found = std::ranges::find(entered.players, seat.occupant().id);
    if (found != entered.players.end()) finishers[found - entered.players.begin()].seat = next++;
  }
}

// A fixture that is played again has a key for each result: "league:cup:1:7", "league:cup:1:7:2".
RecordId AddRecord(const SeasonEdit& edit, const NewResult& entered) {
  const std::string key =
      fmt::format("league:{}:{}:{}", edit.season.league, edit.season.number, entered.fixture);
  for (int attempt = 1;; ++attempt) {
    const runtime::Rows added = edit.transaction.Execute(
        R"(INSERT INTO statistics.records (source_key, fingerprint) VALUES ($1, $2)
           ON CONFLICT DO NOTHING RETURNING id)",
        {attempt == 1 ? key : fmt::format("{}:{}", key, attempt), entered.fingerprint});
    if (!added.empty()) return added.front().Int64(0);
  }
}

Version VersionOf(const SeasonEdit& edit, const Fixture& fixture, const results::Result& result) {
  Version version = {.title = ResolveTitle(edit.transaction, fixture.title),
                     .finished_at = NoonOf(result.date.value()),
                     .opted_in = edit.season.rules.settings().rated()};
  SetFinishers(
      CheckedFinishers(result.finishers),
      [&](const std::string& name) { return edit.PersonNamed(name, "scores").name_id; }, version);
  return version;
}

}  // namespace

results::Day DayOrToday(const std::string& text, std::string_view field) {
  if (text.empty()) return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  const std::optional<results::Day> day = results::ParseDay(text);
  if (!day) RefuseField(field, "A date is written as 2026-12-31.");
  return *day;
}

void StoreResults(const SeasonEdit& edit, std::vector<NewResult> results) {
  if (results.empty()) return;
  Revision revision(edit.archive, edit.transaction);
  std::vector<Outcome> outcomes;
  std::vector<RecordId> ids;
  for (NewResult& entered : results) {
    Fixture& fixture = edit.season.FindFixture(entered.fixture);
    TakeSeats(fixture, entered);
    DetachResult(edit, fixture);
    fixture.record = ids.emplace_back(AddRecord(edit, entered));
    outcomes.push_back({.id = ids.back(), .says = VersionOf(edit, fixture, entered.result)});
  }
  AppendVersions(edit.transaction, outcomes);
  PutInLeague(edit.transaction, ids, edit.season.league, edit.season.number);
  revision.Add(outcomes);
  revision.Announce(ids);
  revision.Finish();
}

std::optional<std::string> WhyNotLinkable(const SeasonEdit& edit, RecordId id) {
  const Season& season = edit.season;
  const auto holder = std::ranges::find(season.fixtures, std::optional(id), &Fixture::record);
  if (holder != season.fixtures.end()) {
    return fmt::format("That is the result of fixture {}.", holder->number);
  }
  const runtime::Rows others = edit.transaction.Execute(
      R"(SELECT league FROM statistics.result_leagues
         WHERE record_id = $1 AND (league <> $2 OR season <> $3))",
      {id, season.league, season.number});
  if (others.empty()) return std::nullopt;
  const std::string& owner = others.front().Text(0);
  if (owner == season.league) return "That result belongs to another season.";
  return fmt::format("That result belongs to the league '{}'.", owner);
}

void AdoptResult(const SeasonEdit& edit, Fixture& fixture, RecordId id) {
  fixture.record = id;
  edit.transaction.Execute(
      R"(INSERT INTO statistics.result_leagues (record_id, league, season) VALUES ($1, $2, $3)
         ON CONFLICT (record_id) DO UPDATE SET season = $3 WHERE result_leagues.league = $2)",
      {id, edit.season.league, edit.season.number});
  Announce(edit, id);
}

void LinkResult(const SeasonEdit& edit, Fixture& fixture, RecordId id) {
  DetachResult(edit, fixture);
  fixture.linked = true;
  AdoptResult(edit, fixture, id);
}

void DetachResult(const SeasonEdit& edit, Fixture& fixture) {
  if (fixture.record && fixture.linked) {
    edit.transaction.Execute("DELETE FROM statistics.result_leagues WHERE record_id = $1",
                             {*fixture.record});
    Announce(edit, *fixture.record);
  }
  fixture.game_id.clear();
  fixture.record.reset();
  fixture.result.reset();
  fixture.linked = false;
}

}  // namespace railhead::statistics
