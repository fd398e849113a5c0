// The half of GameStore that writes.

#include <algorithm>
#include <array>
#include <span>

#include "services/game/commit_queue.h"
#include "services/game/draft.h"
#include "services/game/game_store.h"
#include "services/game/lock_waits.h"
#include "services/game/log_addition.h"
#include "services/game/timestamps.h"
#include "services/runtime/database.h"
#include "services/runtime/migrations.h"

namespace railhead::game {

std::span<const runtime::Migration> Migrations();

namespace {

using Kind = AdditionResult::Kind;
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

template <typename Executor>
AdditionResult AddAlone(Executor& executor, const LogAddition& addition, IfLocked if_locked) {
  const AdditionStatement statement(std::array{&addition}, if_locked);
  return statement.ResultsOf(executor.Execute(statement.sql(), statement.parameters())).front();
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

AdditionResult AddWithSeats(runtime::Database& database, const Draft& draft,
                            const LogAddition& addition, IfLocked if_locked) {
  if (draft.changed_seats().empty()) return AddAlone(database, addition, if_locked);
  AdditionResult result;
  database.Transact([&](Transaction& transaction) {
    result = AddAlone(transaction, addition, if_locked);
    if (result.kind == Kind::kStored) ChangeSeats(transaction, draft);
  });
  return result;
}

}  // namespace

GameStore::GameStore(runtime::Database& database)
    : database_(database),
      commits_(std::make_unique<CommitQueue>(database.options())),
      lock_waits_(std::make_unique<LockWaits>(std::max(1, database.options().max_connections / 2),
                                              database.options().connect_timeout)) {
  runtime::Migrate(database_, "game", Migrations());
}

GameStore::~GameStore() = default;

Insertion GameStore::Insert(const Draft& game, const Origin& origin) {
  const v1::Game& summary = game.summary();
  const LogAddition log(game, std::nullopt);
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
    AddAlone(transaction, log, IfLocked::kWait);
  });
  return insertion;
}

std::optional<Appended> GameStore::Append(const Draft& draft,
                                          const std::optional<std::string>& request_id) {
  const LogAddition addition(draft, request_id);
  std::optional<AdditionResult> result;
  try {
    if (draft.changed_seats().empty()) result = commits_->Commit(addition);
    if (!result) result = AddWithSeats(database_, draft, addition, IfLocked::kPassOver);
    if (result->kind == Kind::kPassedOver) {
      if (!request_id) {
        throw runtime::DatabaseError(runtime::DatabaseFault::kConflict, "the game is locked");
      }
      const LockWaits::Turn turn(*lock_waits_, addition.game_id);
      result = AddWithSeats(database_, draft, addition, IfLocked::kWait);
    }
  } catch (const runtime::DatabaseError& error) {
    if (error.fault() != runtime::DatabaseFault::kUniqueViolation) throw;
    return std::nullopt;
  }
  if (result->kind != Kind::kStored) return std::nullopt;
  return Appended{result->waits_for_server};
}

}  // namespace railhead::game
