// The half of GameStore that writes.

#include <deque>
#include <span>

#include "services/game/draft.h"
#include "services/game/game_store.h"
#include "services/game/timestamps.h"
#include "services/runtime/database.h"
#include "services/runtime/migrations.h"

namespace railhead::game {

std::span<const runtime::Migration> Migrations();

namespace {

using runtime::Bytes;
using runtime::Rows;
using runtime::Transaction;

constexpr std::string_view kInsertGame = R"(
  INSERT INTO game.games (id, origin_key, origin_content, title, rules_version, setup, settings,
                          imported, head_seq, created_at, host_account_id, private, sandbox)
  VALUES ($1, sha256($2), sha256($3), $4, $5, $6, $7, $8, -1, $9, $10, $11, $12)
  ON CONFLICT (origin_key) DO NOTHING RETURNING id)";

constexpr std::string_view kPutSeat = R"(
  INSERT INTO game.seats (game_id, seat, name, bot, file_id, account_id, played_by_server, resigned)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
  ON CONFLICT (game_id, seat) DO UPDATE
  SET name = $3, bot = $4, account_id = $6, played_by_server = $7, resigned = $8)";

// Of two racing statements, the second waits for the game's row and then finds it moved on.
constexpr std::string_view kAppend = R"(
  WITH moved AS (
    UPDATE game.games
    SET head_seq = head_seq + cardinality($6::bigint[]), waiting_for = $10, finished_at = $11,
        deadline = $12, turn_seq = coalesce($13, turn_seq), server_seats = $14
    WHERE id = $1 AND head_seq = $2::bigint - 1 AND seats_version = $15
    RETURNING id, finished_at, sandbox, waits_for_server
  ), posted AS (
    INSERT INTO game.outbox (game_id)
    SELECT id FROM moved WHERE finished_at IS NOT NULL AND NOT sandbox
  )
  INSERT INTO game.actions (game_id, seq, request_id, action, outcome, digest, table_event, made_by,
                            at)
  SELECT id, $2 + place - 1, CASE WHEN place = 1 THEN $3::text END, nullif(action, ''), outcome,
         digest, nullif(table_event, ''), made_by, $9
  FROM moved, unnest($4::bytea[], $5::bytea[], $6::bigint[], $7::bytea[], $8::text[])
              WITH ORDINALITY AS a (action, outcome, digest, table_event, made_by, place)
  RETURNING (SELECT waits_for_server FROM moved))";

// Entries as the parameters of a statement: an array for each column.
struct LogColumns {
  explicit LogColumns(std::span<const v1::LogEntry> entries) {
    for (v1::LogEntry entry : entries) {
      actions.push_back(Keep(entry.action()));
      table_events.push_back(Keep(entry.table_event()));
      entry.clear_action();
      outcomes.push_back(Keep(entry));
      digests.push_back(static_cast<std::int64_t>(entry.digest()));
      makers.push_back(entry.made_by());
    }
  }

  std::vector<Bytes> actions;
  std::vector<Bytes> table_events;
  std::vector<Bytes> outcomes;
  std::vector<std::int64_t> digests;
  std::vector<std::string> makers;

 private:
  Bytes Keep(const google::protobuf::Message& message) {
    return {bytes_.emplace_back(message.SerializeAsString())};
  }

  std::deque<std::string> bytes_;  // that the columns refer to
};

template <typename Value>
std::optional<Value> If(bool is_set, Value value) {
  return is_set ? std::optional(std::move(value)) : std::nullopt;
}

runtime::Parameters AppendParameters(const Draft& draft,
                                     const std::optional<std::string>& request_id) {
  const v1::Game& game = draft.summary();
  const LogColumns log(draft.entries());
  int server_seats = 0;
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if (game.players(seat).played_by_server()) server_seats |= 1 << seat;
  }
  return {game.id(),
          draft.entries().front().sequence(),
          request_id,
          log.actions,
          log.outcomes,
          log.digests,
          log.table_events,
          log.makers,
          ToSql(game.update_time()),
          If(game.progress().has_waiting(), game.progress().waiting().seat()),
          If(game.has_finish_time(), ToSql(game.finish_time())),
          If(game.table().has_deadline(), ToSql(game.table().deadline())),
          draft.turn_sequence(),
          server_seats,
          draft.game().seats_version - (draft.changed_seats().empty() ? 0 : 1)};
}

void PutSeat(Transaction& transaction, const v1::Game& game, int seat, const std::string& file_id) {
  const v1::SeatHolder& holder = game.players(seat);
  transaction.Execute(kPutSeat,
                      {game.id(), seat, holder.name(), holder.bot(), file_id, holder.account_id(),
                       holder.played_by_server(), holder.resigned()});
}

void ChangeSeats(Transaction& transaction, const Draft& draft) {
  const std::string& id = draft.summary().id();
  int seats = 0;
  for (const int seat : draft.changed_seats()) {
    seats |= 1 << seat;
    PutSeat(transaction, draft.summary(), seat, "");
    transaction.Execute("DELETE FROM game.standing_orders WHERE game_id = $1 AND seat = $2",
                        {id, seat});
  }
  transaction.Execute(R"(
    UPDATE game.games
    SET seats_version = seats_version + 1, ordered_seats = ordered_seats & ~$2::integer
    WHERE id = $1)",
                      {id, seats});
}

}  // namespace

GameStore::GameStore(runtime::Database& database) : database_(database) {
  runtime::Migrate(database_, "game", Migrations());
}

Insertion GameStore::Insert(const Draft& game, const Origin& origin) {
  const v1::Game& summary = game.summary();
  Insertion insertion{.game_id = summary.id()};
  database_.Transact([&](Transaction& transaction) {
    if (origin.prepare) origin.prepare(transaction);
    const Rows inserted = transaction.Execute(
        kInsertGame,
        {summary.id(), Bytes{origin.key}, Bytes{origin.content}, summary.setup().title(),
         summary.setup().rules_version(), Bytes{summary.setup().SerializeAsString()},
         Bytes{summary.settings().SerializeAsString()}, summary.imported(),
         ToSql(summary.create_time()), summary.host_account_id(),
         summary.settings().visibility() == v1::VISIBILITY_PRIVATE, summary.sandbox()});
    if (inserted.empty()) {
      const Rows first = transaction.Execute(
          "SELECT id, origin_content = sha256($2) FROM game.games WHERE origin_key = sha256($1)",
          {Bytes{origin.key}, Bytes{origin.content}});
      insertion = {
          first.at(0).Bool(1) ? Insertion::Outcome::kRepeated : Insertion::Outcome::kKeyTaken,
          first.at(0).Text(0)};
      return;
    }
    for (int seat = 0; seat < summary.players_size(); ++seat) {
      PutSeat(transaction, summary, seat, origin.file_ids.empty() ? "" : origin.file_ids.at(seat));
    }
    transaction.Execute(kAppend, AppendParameters(game, std::nullopt));
  });
  return insertion;
}

std::optional<Appended> GameStore::Append(const Draft& draft,
                                          const std::optional<std::string>& request_id) {
  const runtime::Parameters parameters = AppendParameters(draft, request_id);
  Rows stored;
  try {
    if (draft.changed_seats().empty()) {
      stored = database_.Execute(kAppend, parameters);
    } else {
      database_.Transact([&](Transaction& transaction) {
        stored = transaction.Execute(kAppend, parameters);
        if (!stored.empty()) ChangeSeats(transaction, draft);
      });
    }
  } catch (const runtime::DatabaseError& error) {
    if (error.fault() != runtime::DatabaseFault::kUniqueViolation) throw;
    return std::nullopt;
  }
  if (stored.empty()) return std::nullopt;
  return Appended{stored.front().Bool(0)};
}

}  // namespace railhead::game
