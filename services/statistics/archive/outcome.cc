#include "services/statistics/archive/outcome.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

using runtime::Row;

struct Name {
  PlayerId player_id = 0;
  std::string own;
  std::string shown;
};

std::map<PlayerId, Name> LoadNames(runtime::Transaction& transaction,
                                   const std::vector<Outcome>& outcomes) {
  std::set<PlayerId> ids;
  for (const Outcome& outcome : outcomes) {
    ids.insert(outcome.says.name_ids.begin(), outcome.says.name_ids.end());
  }
  std::map<PlayerId, Name> names;
  for (const Row& row : transaction.Execute(
           R"(SELECT n.id, m.id, n.name, m.name
              FROM statistics.players n JOIN statistics.players m ON m.id = n.main_id
              WHERE n.id = ANY ($1::bigint[]))",
           {std::vector<PlayerId>(ids.begin(), ids.end())})) {
    names[row.Int64(0)] = {.player_id = row.Int64(1), .own = row.Text(2), .shown = row.Text(3)};
  }
  return names;
}

struct Win {
  std::optional<int> worth;
  std::optional<std::int64_t> margin;
};

Win WinOf(const Outcome& outcome) {
  const Version& says = outcome.says;
  if (says.places_only || outcome.has_bots || says.places.size() < 2) return {};
  const auto winner = std::ranges::min_element(says.places) - says.places.begin();
  std::vector<int> others = says.net_worths;
  others.erase(others.begin() + winner);
  const int worth = says.net_worths[winner];
  return {.worth = worth, .margin = std::int64_t{worth} - std::ranges::max(others)};
}

// A row for each seat, in the order of results and seats, with the columns of both queries below.
std::vector<Outcome> ReadOutcomes(const runtime::Rows& rows) {
  std::vector<Outcome> outcomes;
  for (const Row& row : rows) {
    if (outcomes.empty() || outcomes.back().id != row.Int64(0)) {
      outcomes.push_back({.id = row.Int64(0),
                          .says = {.title = row.Text(1),
                                   .finished_at = ExactTimeAt(row, 2),
                                   .opted_in = row.Bool(3),
                                   .voided = row.Bool(4),
                                   .corrected = row.Bool(5),
                                   .seats_known = row.Bool(6),
                                   .places_only = row.Bool(7)},
                          .has_log = row.Bool(11),
                          .has_bots = row.Bool(12)});
    }
    Outcome& outcome = outcomes.back();
    outcome.says.name_ids.push_back(row.Int64(8));
    outcome.says.places.push_back(row.Int(9));
    outcome.says.net_worths.push_back(row.Int(10));
    outcome.player_ids.push_back(row.Int64(13));
  }
  return outcomes;
}

constexpr std::string_view kWriteResults = R"(
  INSERT INTO statistics.results (record_id, title, finished_at, player_count, opted_in, rated,
    voided, corrected, seats_known, places_only, winning_worth, winning_margin,
    origin, end_reason, action_count, has_bots, setup)
  SELECT *, 'reported', '', 0, false, ''
  FROM unnest($1::bigint[], $2::text[], $3::timestamptz[], $4::int[], $5::boolean[], $6::boolean[],
    $7::boolean[], $8::boolean[], $9::boolean[], $10::boolean[], $11::int[], $12::bigint[])
  ON CONFLICT (record_id) DO UPDATE SET
    title = excluded.title, finished_at = excluded.finished_at,
    player_count = excluded.player_count, opted_in = excluded.opted_in, rated = excluded.rated,
    voided = excluded.voided, corrected = excluded.corrected, seats_known = excluded.seats_known,
    places_only = excluded.places_only, winning_worth = excluded.winning_worth,
    winning_margin = excluded.winning_margin)";

constexpr std::string_view kWritePlacings = R"(
  INSERT INTO statistics.placings (record_id, seat, player, name_id, player_id, place, net_worth,
                                   finished_at)
  SELECT * FROM unnest($1::bigint[], $2::int[], $3::text[], $4::bigint[], $5::bigint[], $6::int[],
                       $7::int[], $8::timestamptz[])
  ON CONFLICT (record_id, seat) DO UPDATE SET
    player = excluded.player, name_id = excluded.name_id, player_id = excluded.player_id,
    place = excluded.place, net_worth = excluded.net_worth, finished_at = excluded.finished_at)";

constexpr std::string_view kDropSeats = R"(
  DELETE FROM statistics.placings p USING unnest($1::bigint[], $2::int[]) AS kept (record_id, seats)
  WHERE p.record_id = kept.record_id AND p.seat >= kept.seats)";

}  // namespace

bool Outcome::SeatsSomeoneTwice() const { return std::ranges::count(player_ids, 0) > 0; }

bool Outcome::IsRated() const {
  return says.opted_in && !has_bots && player_ids.size() > 1 && !SeatsSomeoneTwice();
}

std::vector<Outcome> LoadOutcomes(runtime::Transaction& transaction,
                                  const std::vector<RecordId>& ids) {
  return ReadOutcomes(transaction.Execute(
      R"(SELECT r.record_id, r.title, statistics.microseconds(r.finished_at), r.opted_in, r.voided,
                r.corrected, r.seats_known, r.places_only, p.name_id, p.place, p.net_worth,
                r.origin <> 'reported', r.has_bots, coalesce(p.player_id, 0)
         FROM statistics.results r,
           LATERAL (SELECT * FROM statistics.placings WHERE record_id = r.record_id OFFSET 0) p
         WHERE r.record_id = ANY ($1::bigint[]) ORDER BY r.record_id, p.seat)",
      {ids}));
}

void WriteOutcomes(runtime::Transaction& transaction, std::vector<Outcome>& outcomes) {
  const std::map<PlayerId, Name> names = LoadNames(transaction, outcomes);
  RowBatch results;
  RowBatch placings;
  RowBatch resized;
  for (Outcome& outcome : outcomes) {
    const Version& says = outcome.says;
    const std::string finished_at = TimeText(says.finished_at);
    outcome.player_ids.clear();
    for (std::size_t seat = 0; seat < says.name_ids.size(); ++seat) {
      const Name& name = names.at(says.name_ids[seat]);
      const bool seated = std::ranges::count(outcome.player_ids, name.player_id) > 0;
      outcome.player_ids.push_back(seated ? 0 : name.player_id);
      placings.Add({outcome.id, seat, seated ? name.own : name.shown, says.name_ids[seat],
                    seated ? std::nullopt : std::optional(name.player_id), says.places[seat],
                    says.net_worths[seat], finished_at});
    }
    const Win win = WinOf(outcome);
    results.Add({outcome.id, says.title, finished_at, says.name_ids.size(), says.opted_in,
                 outcome.IsRated(), says.voided, says.corrected, says.seats_known, says.places_only,
                 win.worth, win.margin});
    if (says.corrected) resized.Add({outcome.id, says.name_ids.size()});
  }
  results.Send(transaction, kWriteResults);
  placings.Send(transaction, kWritePlacings);
  resized.Send(transaction, kDropSeats);
}

std::vector<Outcome> LoadLastVersions(runtime::Transaction& transaction,
                                      const std::vector<RecordId>& ids) {
  return ReadOutcomes(transaction.Execute(
      R"(SELECT v.record_id, v.title, statistics.microseconds(v.finished_at), v.opted_in, v.voided,
                v.corrected, v.seats_known, v.places_only, s.name_id, s.place, s.net_worth,
                false, false, 0
         FROM (SELECT DISTINCT ON (record_id) * FROM statistics.versions
               WHERE record_id = ANY ($1::bigint[]) ORDER BY record_id, version DESC) v,
              unnest(v.name_ids, v.places, v.net_worths)
                WITH ORDINALITY AS s (name_id, place, net_worth, seat)
         ORDER BY v.record_id, s.seat)",
      {ids}));
}

void AppendVersions(runtime::Transaction& transaction, const std::vector<Outcome>& outcomes) {
  RowBatch rows;
  for (const Outcome& outcome : outcomes) {
    const Version& says = outcome.says;
    rows.Add({outcome.id, says.title, TimeText(says.finished_at), says.opted_in, says.voided,
              says.corrected, says.seats_known, says.places_only, says.name_ids, says.places,
              says.net_worths});
  }
  // An array of arrays cannot be ragged, so the inner ones travel as text.
  rows.Send(transaction, R"(
    INSERT INTO statistics.versions (record_id, version, title, finished_at, opted_in, voided,
      corrected, seats_known, places_only, name_ids, places, net_worths)
    SELECT id, (SELECT count(*) FROM statistics.versions WHERE record_id = given.id), title,
      finished_at, opted_in, voided, corrected, seats_known, places_only, name_ids::bigint[],
      places::int[], net_worths::int[]
    FROM unnest($1::bigint[], $2::text[], $3::timestamptz[], $4::boolean[], $5::boolean[],
      $6::boolean[], $7::boolean[], $8::boolean[], $9::text[], $10::text[], $11::text[])
      AS given (id, title, finished_at, opted_in, voided, corrected, seats_known, places_only,
                name_ids, places, net_worths))");
}

std::vector<RecordId> IdsOf(const std::vector<Outcome>& outcomes) {
  std::vector<RecordId> ids(outcomes.size());
  std::ranges::transform(outcomes, ids.begin(), &Outcome::id);
  return ids;
}

}  // namespace railhead::statistics
