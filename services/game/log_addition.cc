#include "services/game/log_addition.h"

#include <fmt/core.h>

#include <functional>
#include <type_traits>

#include "services/game/draft.h"
#include "services/game/timestamps.h"

namespace railhead::game {
namespace {

using runtime::Bytes;

// Of two racing statements, the second finds the game's row locked, and later finds it moved on.
// The sub-selects hide the arrays' lengths from the planner, which would else plan each run anew.
constexpr std::string_view kAppend = R"(
  WITH locked AS MATERIALIZED (
    SELECT w.*
    FROM unnest((SELECT $1::text[]), (SELECT $2::bigint[]), (SELECT $3::bigint[]),
                (SELECT $4::integer[]), (SELECT $5::smallint[]), (SELECT $6::timestamptz[]),
                (SELECT $7::timestamptz[]), (SELECT $8::bigint[]), (SELECT $9::integer[]))
         WITH ORDINALITY AS w (id, old_head, new_head, seats_version, waiting_for, finished_at,
                               deadline, turn_seq, server_seats, place),
         LATERAL (SELECT FROM game.games WHERE id = w.id FOR NO KEY UPDATE {}) held
  ), moved AS (
    UPDATE game.games g
    SET head_seq = w.new_head, waiting_for = w.waiting_for, finished_at = w.finished_at,
        deadline = w.deadline, turn_seq = coalesce(w.turn_seq, g.turn_seq),
        server_seats = w.server_seats
    FROM locked w
    WHERE g.id = w.id AND g.head_seq = w.old_head AND g.seats_version = w.seats_version
    RETURNING w.place, g.id, g.finished_at, g.sandbox, g.waits_for_server
  ), posted AS (
    INSERT INTO game.outbox (game_id)
    SELECT id FROM moved WHERE finished_at IS NOT NULL AND NOT sandbox
  ), logged AS (
    INSERT INTO game.actions (game_id, seq, request_id, action, outcome, digest, table_event,
                              made_by, at)
    SELECT id, seq, request_id, nullif(action, ''), outcome, digest, nullif(table_event, ''),
           made_by, at
    FROM moved
    JOIN unnest((SELECT $10::bigint[]), (SELECT $11::bigint[]), (SELECT $12::text[]),
                (SELECT $13::bytea[]), (SELECT $14::bytea[]), (SELECT $15::bigint[]),
                (SELECT $16::bytea[]), (SELECT $17::text[]), (SELECT $18::timestamptz[]))
         AS e (place, seq, request_id, action, outcome, digest, table_event, made_by, at)
      USING (place)
  )
  SELECT place, waits_for_server FROM locked LEFT JOIN moved USING (place))";

std::string_view SqlFor(IfLocked if_locked) {
  static const std::string kPassingOver = fmt::format(kAppend, "SKIP LOCKED");
  static const std::string kWaiting = fmt::format(kAppend, "");
  return if_locked == IfLocked::kWait ? kWaiting : kPassingOver;
}

template <typename Item, typename Get>
runtime::Parameter Column(std::span<Item> items, Get get) {
  std::vector<std::remove_cvref_t<std::invoke_result_t<Get, Item&>>> values;
  values.reserve(items.size());
  for (Item& item : items) values.push_back(std::invoke(get, item));
  return values;
}

// An entry as a row of game.actions.
struct EntryRow {
  std::size_t place;  // of its addition, from 1
  std::int64_t sequence;
  std::optional<std::string_view> request_id;
  Bytes action;
  Bytes outcome;
  std::int64_t digest;
  Bytes table_event;
  std::string_view made_by;
  std::string_view time;
};

std::vector<EntryRow> EntryRows(std::span<const LogAddition* const> additions) {
  std::vector<EntryRow> rows;
  std::size_t place = 0;
  for (const LogAddition* addition : additions) {
    ++place;
    std::int64_t sequence = addition->first_sequence;
    std::optional<std::string_view> request_id = addition->request_id;
    for (const LogAddition::Entry& entry : addition->entries) {
      rows.push_back({place, sequence++, request_id, Bytes{entry.action}, Bytes{entry.outcome},
                      entry.digest, Bytes{entry.table_event}, entry.made_by, addition->time});
      request_id.reset();
    }
  }
  return rows;
}

}  // namespace

LogAddition::LogAddition(const Draft& draft, std::optional<std::string> first_request_id)
    : game_id(draft.summary().id()),
      first_sequence(draft.entries().front().sequence()),
      seats_version(draft.game().seats_version - (draft.changed_seats().empty() ? 0 : 1)),
      request_id(std::move(first_request_id)),
      time(ToSql(draft.summary().update_time())),
      turn_sequence(draft.turn_sequence()) {
  for (v1::LogEntry entry : draft.entries()) {
    std::string action = entry.action().SerializeAsString();
    entry.clear_action();
    entries.push_back({.action = std::move(action),
                       .table_event = entry.table_event().SerializeAsString(),
                       .outcome = entry.SerializeAsString(),
                       .digest = static_cast<std::int64_t>(entry.digest()),
                       .made_by = entry.made_by()});
  }
  const v1::Game& game = draft.summary();
  if (game.progress().has_waiting()) waiting_for = game.progress().waiting().seat();
  if (game.has_finish_time()) finish_time = ToSql(game.finish_time());
  if (game.table().has_deadline()) deadline = ToSql(game.table().deadline());
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if (game.players(seat).played_by_server()) server_seats |= 1 << seat;
  }
}

AdditionStatement::AdditionStatement(std::span<const LogAddition* const> additions,
                                     IfLocked if_locked)
    : count_(additions.size()), sql_(SqlFor(if_locked)) {
  const auto of_games = [&](auto get) { parameters_.push_back(Column(additions, get)); };
  of_games(&LogAddition::game_id);
  of_games([](const LogAddition* one) { return one->first_sequence - 1; });
  of_games(
      [](const LogAddition* one) { return one->first_sequence - 1 + std::ssize(one->entries); });
  of_games(&LogAddition::seats_version);
  of_games(&LogAddition::waiting_for);
  of_games(&LogAddition::finish_time);
  of_games(&LogAddition::deadline);
  of_games(&LogAddition::turn_sequence);
  of_games(&LogAddition::server_seats);

  const std::vector<EntryRow> rows = EntryRows(additions);
  const auto of_entries = [&](auto get) { parameters_.push_back(Column(std::span(rows), get)); };
  of_entries(&EntryRow::place);
  of_entries(&EntryRow::sequence);
  of_entries(&EntryRow::request_id);
  of_entries(&EntryRow::action);
  of_entries(&EntryRow::outcome);
  of_entries(&EntryRow::digest);
  of_entries(&EntryRow::table_event);
  of_entries(&EntryRow::made_by);
  of_entries(&EntryRow::time);
}

std::vector<AdditionResult> AdditionStatement::ResultsOf(const runtime::Rows& rows) const {
  std::vector<AdditionResult> results(count_);
  for (const runtime::Row& row : rows) {
    results.at(row.Int(0) - 1) = row.IsNull(1)
                                     ? AdditionResult{AdditionResult::Kind::kOutdated}
                                     : AdditionResult{AdditionResult::Kind::kStored, row.Bool(1)};
  }
  return results;
}

}  // namespace railhead::game
