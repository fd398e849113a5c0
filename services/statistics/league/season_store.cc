#include "services/statistics/league/season_store.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using runtime::Row;
using runtime::Transaction;

// With stale statistics, the planner might read a whole table of the archive for a few rows.
constexpr std::string_view kByIndexes = R"(
  SET LOCAL jit = off; SET LOCAL enable_seqscan = off;
  SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off)";

constexpr std::string_view kMembers = R"(
  SELECT m.id, m.name, n.id, s.division, s.withdrawn, s.replaced, s.adjustment
  FROM statistics.season_members s JOIN statistics.players n ON n.id = s.name_id
  JOIN statistics.players m ON m.id = n.main_id
  WHERE s.league = $1 AND s.season = $2 ORDER BY s.division, m.key COLLATE "C", n.id)";

constexpr std::string_view kFixtures = R"(
  SELECT fixture, division, round, title, cancelled, ticket, coalesce(game_id, ''), record_id, linked
  FROM statistics.fixtures WHERE league = $1 AND season = $2 ORDER BY fixture)";

constexpr std::string_view kSeats = R"(
  SELECT s.fixture, s.forfeited, m.id, m.name, n.id, sm.id, sm.name, sn.id
  FROM statistics.fixture_seats s
  JOIN statistics.players n ON n.id = s.name_id JOIN statistics.players m ON m.id = n.main_id
  LEFT JOIN statistics.players sn ON sn.id = s.substitute_id
  LEFT JOIN statistics.players sm ON sm.id = sn.main_id
  WHERE s.league = $1 AND s.season = $2 ORDER BY s.fixture, s.seat)";

constexpr std::string_view kResults = R"(
  SELECT r.record_id, d.source_key, to_char(r.finished_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'), r.title,
         r.corrected, coalesce(p.player_id, 0), p.player, p.name_id, p.place,
         CASE WHEN NOT r.places_only THEN p.net_worth END
  FROM unnest($1::bigint[]) AS wanted (id)
  JOIN statistics.results r ON r.record_id = wanted.id JOIN statistics.records d ON d.id = wanted.id
  JOIN statistics.placings p ON p.record_id = wanted.id
  WHERE NOT r.voided ORDER BY r.record_id, p.seat)";

Person PersonAt(const Row& row, int column) {
  return {.id = row.Int64(column), .name = row.Text(column + 1), .name_id = row.Int64(column + 2)};
}

std::map<RecordId, FixtureResult> LoadResults(Transaction& transaction,
                                              const std::vector<RecordId>& ids) {
  std::map<RecordId, FixtureResult> results;
  for (const Row& row : transaction.Execute(kResults, {ids})) {
    FixtureResult& result = results[row.Int64(0)];
    result.source_key = row.Text(1);
    result.date = row.Text(2);
    result.title = row.Text(3);
    result.corrected = row.Bool(4);
    result.placings.push_back(
        {.person = PersonAt(row, 5),
         .place = row.Int(8),
         .net_worth = row.IsNull(9) ? std::nullopt : std::optional(row.Int(9))});
  }
  return results;
}

void LoadFixtures(Transaction& transaction, Season& season) {
  std::vector<RecordId> records;
  for (const Row& row : transaction.Execute(kFixtures, {season.league, season.number})) {
    season.fixtures.push_back({.number = row.Int(0),
                               .division = row.Int(1),
                               .round = row.Int(2),
                               .title = row.Text(3),
                               .seats = {},
                               .cancelled = row.Bool(4),
                               .ticket = row.Int64(5),
                               .game_id = row.Text(6),
                               .linked = row.Bool(8)});
    if (!row.IsNull(7)) season.fixtures.back().record = records.emplace_back(row.Int64(7));
  }
  for (const Row& row : transaction.Execute(kSeats, {season.league, season.number})) {
    std::ranges::lower_bound(season.fixtures, row.Int(0), {}, &Fixture::number)
        ->seats.push_back(
            {.player = PersonAt(row, 2),
             .substitute = row.IsNull(5) ? std::nullopt : std::optional(PersonAt(row, 5)),
             .forfeited = row.Bool(1)});
  }
  std::map<RecordId, FixtureResult> results = LoadResults(transaction, records);
  for (Fixture& fixture : season.fixtures) {
    const auto found = results.find(fixture.record.value_or(0));
    if (found != results.end()) fixture.result = std::move(found->second);
  }
}

void SaveMembers(Transaction& transaction, const Season& season) {
  transaction.Execute("DELETE FROM statistics.season_members WHERE league = $1 AND season = $2",
                      {season.league, season.number});
  RowBatch rows;
  for (const Member& member : season.members) {
    rows.Add({season.league, season.number, member.person.name_id, member.division,
              member.withdrawn, member.replaced, member.adjustment});
  }
  rows.Send(transaction, R"(
    INSERT INTO statistics.season_members (league, season, name_id, division, withdrawn, replaced,
                                           adjustment)
    SELECT * FROM unnest($1::text[], $2::int[], $3::bigint[], $4::int[], $5::boolean[],
                         $6::boolean[], $7::float8[]))");
}

bool Has(const Season& season, const Fixture& fixture) {
  const auto found =
      std::ranges::lower_bound(season.fixtures, fixture.number, {}, &Fixture::number);
  return found != season.fixtures.end() && *found == fixture;
}

void SaveFixtures(Transaction& transaction, const Season& before, const Season& after) {
  std::vector<int> stale;
  for (const Fixture& fixture : before.fixtures) {
    if (!Has(after, fixture)) stale.push_back(fixture.number);
  }
  transaction.Execute(R"(DELETE FROM statistics.fixtures
                         WHERE league = $1 AND season = $2 AND fixture = ANY ($3::int[]))",
                      {after.league, after.number, stale});
  RowBatch fixtures;
  RowBatch seats;
  for (const Fixture& fixture : after.fixtures) {
    if (Has(before, fixture)) continue;
    fixtures.Add({after.league, after.number, fixture.number, fixture.division, fixture.round,
                  fixture.title, fixture.cancelled, fixture.ticket,
                  fixture.game_id.empty() ? std::nullopt : std::optional(fixture.game_id),
                  fixture.record, fixture.linked});
    int index = 0;
    for (const FixtureSeat& seat : fixture.seats) {
      seats.Add({after.league, after.number, fixture.number, index++, seat.player.name_id,
                 seat.substitute ? std::optional(seat.substitute->name_id) : std::nullopt,
                 seat.forfeited});
    }
  }
  fixtures.Send(transaction, R"(
    INSERT INTO statistics.fixtures (league, season, fixture, division, round, title, cancelled,
                                     ticket, game_id, record_id, linked)
    SELECT * FROM unnest($1::text[], $2::int[], $3::int[], $4::int[], $5::int[], $6::text[],
                         $7::boolean[], $8::bigint[], $9::text[], $10::bigint[], $11::boolean[]))");
  seats.Send(transaction, R"(
    INSERT INTO statistics.fixture_seats (league, season, fixture, seat, name_id, substitute_id,
                                          forfeited)
    SELECT * FROM unnest($1::text[], $2::int[], $3::int[], $4::int[], $5::bigint[], $6::bigint[],
                         $7::boolean[]))");
}

}  // namespace

int LatestSeason(Transaction& transaction, const std::string& league_id) {
  return transaction
      .Execute("SELECT coalesce(max(season), 0) FROM statistics.seasons WHERE league = $1",
               {league_id})
      .at(0)
      .Int(0);
}

Season LoadSeason(Transaction& transaction, const std::string& league_id, int number) {
  transaction.ExecuteScript(kByIndexes);
  Season season;
  season.league = league_id;
  season.number = number == 0 ? LatestSeason(transaction, league_id) : number;
  const runtime::Rows rows = transaction.Execute(
      R"(SELECT s.name, s.closed, s.rules, d.name
         FROM statistics.seasons s, unnest(s.divisions) WITH ORDINALITY AS d (name, level)
         WHERE s.league = $1 AND s.season = $2 ORDER BY d.level)",
      {league_id, season.number});
  if (rows.empty()) {
    RefuseUnknown("SEASON_NOT_FOUND", "season",
                  number == 0 ? "This league has no season yet."
                              : fmt::format("This league has no season {}.", number));
  }
  season.name = rows.front().Text(0);
  season.closed = rows.front().Bool(1);
  if (!season.rules.ParseFromString(rows.front().Bytea(2))) {
    throw std::runtime_error(fmt::format("the rules of a season of {} are damaged", league_id));
  }
  for (const Row& row : rows) season.divisions.push_back(row.Text(3));
  for (const Row& row : transaction.Execute(kMembers, {league_id, season.number})) {
    season.members.push_back({.person = PersonAt(row, 0),
                              .division = row.Int(3),
                              .withdrawn = row.Bool(4),
                              .replaced = row.Bool(5),
                              .adjustment = row.Double(6)});
  }
  LoadFixtures(transaction, season);
  return season;
}

std::optional<FixtureResult> LoadResult(Transaction& transaction, RecordId id) {
  std::map<RecordId, FixtureResult> results = LoadResults(transaction, {id});
  if (results.empty()) return std::nullopt;
  return std::move(results.begin()->second);
}

void SaveSeason(Transaction& transaction, const Season& before, const Season& after) {
  transaction.Execute(
      R"(INSERT INTO statistics.seasons (league, season, name, closed, rules, divisions)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (league, season)
         DO UPDATE SET name = $3, closed = $4, rules = $5, divisions = $6)",
      {after.league, after.number, after.name, after.closed,
       runtime::Bytes{after.rules.SerializeAsString()}, after.divisions});
  if (before.members != after.members) SaveMembers(transaction, after);
  SaveFixtures(transaction, before, after);
}

}  // namespace railhead::statistics
