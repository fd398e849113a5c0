#include "services/game/game_store.h"

#include <google/protobuf/util/time_util.h>

#include <algorithm>
#include <deque>
#include <limits>
#include <map>

#include "services/runtime/database.h"
#include "services/runtime/migrations.h"
#include "services/runtime/status.h"

namespace railhead::game {

std::span<const runtime::Migration> Migrations();

namespace {

using google::protobuf::Timestamp;
using google::protobuf::util::TimeUtil;
using runtime::Bytes;
using runtime::Row;
using runtime::Rows;

constexpr std::size_t kMaxGameIdBytes = 64;

constexpr std::string_view kInsertGame = R"(
  INSERT INTO game.games (id, origin_key, origin_content, title, rules_version, setup, settings,
                          imported, head_seq, waiting_for, created_at, finished_at)
  VALUES ($1, sha256($2), sha256($3), $4, $5, $6, $7, $8, $9, $10, $11, $12)
  ON CONFLICT (origin_key) DO NOTHING RETURNING id)";

constexpr std::string_view kInsertSeats = R"(
  INSERT INTO game.seats (game_id, seat, name, bot, file_id)
  SELECT $1, place - 1, name, bot, file_id
  FROM unnest($2::text[], $3::text[], $4::text[]) WITH ORDINALITY AS s (name, bot, file_id, place))";

constexpr std::string_view kInsertLog = R"(
  INSERT INTO game.actions (game_id, seq, action, outcome, digest, at)
  SELECT $1, place - 1, CASE WHEN place > 1 THEN action END, outcome, digest, $5
  FROM unnest($2::bytea[], $3::bytea[], $4::bigint[])
       WITH ORDINALITY AS a (action, outcome, digest, place))";

// Of two racing statements, the second waits for the game's row and then finds it moved on.
constexpr std::string_view kAppend = R"(
  WITH moved AS (
    UPDATE game.games
    SET head_seq = head_seq + cardinality($6::bigint[]), waiting_for = $8,
        finished_at = CASE WHEN $8::smallint IS NULL THEN $7::timestamptz END
    WHERE id = $1 AND head_seq = $2::bigint - 1
    RETURNING id, finished_at
  ), posted AS (
    INSERT INTO game.outbox (game_id) SELECT id FROM moved WHERE finished_at IS NOT NULL
  )
  INSERT INTO game.actions (game_id, seq, request_id, action, outcome, digest, at)
  SELECT id, $2 + place - 1, CASE WHEN place = 1 THEN $3::text END, action, outcome, digest, $7
  FROM moved, unnest($4::bytea[], $5::bytea[], $6::bigint[])
              WITH ORDINALITY AS a (action, outcome, digest, place)
  RETURNING seq)";

std::string SelectGames(std::string_view condition) {
  return std::string(R"(
    SELECT g.id, g.number, g.setup, g.settings, g.imported, a.outcome,
           (extract(epoch FROM g.created_at) * 1000000)::bigint,
           (extract(epoch FROM g.finished_at) * 1000000)::bigint
    FROM game.games g JOIN game.actions a ON a.game_id = g.id AND a.seq = g.head_seq
    WHERE )") += condition;
}

template <typename Message>
Message Parse(const Row& row, int column) {
  Message message;
  if (!message.ParseFromString(row.Bytea(column))) {
    throw runtime::StatusError(runtime::ErrorStatus(
        grpc::DATA_LOSS, "GAME_DAMAGED", "A stored " + message.GetTypeName() + " is damaged."));
  }
  return message;
}

Timestamp TimeAt(const Row& row, int column) {
  return TimeUtil::MicrosecondsToTimestamp(row.Int64(column));
}

std::optional<int> WaitingFor(const v1::Progress& progress) {
  return progress.has_waiting() ? std::optional(progress.waiting().seat()) : std::nullopt;
}

// Entries as the parameters of a statement: an array for each column.
struct LogColumns {
  explicit LogColumns(std::span<const v1::LogEntry> entries) {
    for (v1::LogEntry entry : entries) {
      actions.push_back({bytes_.emplace_back(entry.action().SerializeAsString())});
      entry.clear_action();
      outcomes.push_back({bytes_.emplace_back(entry.SerializeAsString())});
      digests.push_back(static_cast<std::int64_t>(entry.digest()));
    }
  }

  std::vector<Bytes> actions;
  std::vector<Bytes> outcomes;
  std::vector<std::int64_t> digests;

 private:
  std::deque<std::string> bytes_;  // that the columns refer to
};

// From the columns action and outcome.
v1::LogEntry ReadEntry(const Row& row) {
  auto entry = Parse<v1::LogEntry>(row, 1);
  if (!row.IsNull(0)) *entry.mutable_action() = Parse<v1::Action>(row, 0);
  return entry;
}

// From the rows of SelectGames.
std::vector<v1::Game> ReadGames(runtime::Database& database, const Rows& rows) {
  std::vector<v1::Game> games(rows.size());
  std::vector<std::string> ids;
  std::map<std::string, v1::Game*> by_id;
  for (const Row& row : rows) {
    v1::Game& game = games[ids.size()];
    const auto last = Parse<v1::LogEntry>(row, 5);
    game.set_id(row.Text(0));
    *game.mutable_setup() = Parse<v1::Setup>(row, 2);
    *game.mutable_settings() = Parse<v1::TableSettings>(row, 3);
    game.set_imported(row.Bool(4));
    game.set_status(row.IsNull(7) ? v1::GAME_STATUS_ACTIVE : v1::GAME_STATUS_FINISHED);
    game.set_sequence(last.sequence());
    *game.mutable_progress() = last.progress();
    *game.mutable_create_time() = TimeAt(row, 6);
    *game.mutable_update_time() = last.time();
    if (!row.IsNull(7)) *game.mutable_finish_time() = TimeAt(row, 7);
    ids.push_back(game.id());
    by_id[game.id()] = &game;
  }
  if (ids.empty()) return games;
  for (const Row& row : database.Query(
           "SELECT game_id, name, bot FROM game.seats WHERE game_id = ANY ($1) ORDER BY seat",
           {ids})) {
    v1::SeatHolder& player = *by_id.at(row.Text(0))->add_players();
    player.set_name(row.Text(1));
    player.set_bot(row.Text(2));
  }
  return games;
}

void InsertSeats(runtime::Transaction& transaction, const NewGame& game) {
  std::vector<std::string> names;
  std::vector<std::string> bots;
  for (const v1::SeatHolder& player : game.summary.players()) {
    names.push_back(player.name());
    bots.push_back(player.bot());
  }
  transaction.Execute(kInsertSeats, {game.summary.id(), names, bots, game.file_ids});
}

void InsertLog(runtime::Transaction& transaction, const NewGame& game) {
  const LogColumns log(game.log);
  transaction.Execute(kInsertLog, {game.summary.id(), log.actions, log.outcomes, log.digests,
                                   TimeUtil::ToString(game.summary.update_time())});
}

}  // namespace

GameStore::GameStore(runtime::Database& database) : database_(database) {
  runtime::Migrate(database_, "game", Migrations());
}

Insertion GameStore::Insert(const NewGame& game) {
  const v1::Game& summary = game.summary;
  std::optional<std::string> finished_at;
  if (summary.has_finish_time()) finished_at = TimeUtil::ToString(summary.finish_time());

  Insertion insertion{.game_id = summary.id()};
  database_.Transact([&](runtime::Transaction& transaction) {
    const Rows inserted = transaction.Execute(
        kInsertGame,
        {summary.id(), Bytes{game.origin_key}, Bytes{game.origin_content}, summary.setup().title(),
         summary.setup().rules_version(), Bytes{summary.setup().SerializeAsString()},
         Bytes{summary.settings().SerializeAsString()}, summary.imported(), summary.sequence(),
         WaitingFor(summary.progress()), TimeUtil::ToString(summary.create_time()), finished_at});
    if (inserted.empty()) {
      const Rows first = transaction.Execute(
          "SELECT id, origin_content = sha256($2) FROM game.games WHERE origin_key = sha256($1)",
          {Bytes{game.origin_key}, Bytes{game.origin_content}});
      insertion = {
          first.at(0).Bool(1) ? Insertion::Outcome::kRepeated : Insertion::Outcome::kKeyTaken,
          first.at(0).Text(0)};
      return;
    }
    InsertSeats(transaction, game);
    InsertLog(transaction, game);
    if (finished_at) {
      transaction.Execute("INSERT INTO game.outbox (game_id) VALUES ($1)", {summary.id()});
    }
  });
  return insertion;
}

bool GameStore::Append(const std::string& game_id, const std::string& request_id,
                       std::span<const v1::LogEntry> entries) {
  const LogColumns log(entries);
  const v1::LogEntry& last = entries.back();
  try {
    return !database_
                .Execute(kAppend, {game_id, entries.front().sequence(), request_id, log.actions,
                                   log.outcomes, log.digests, TimeUtil::ToString(last.time()),
                                   WaitingFor(last.progress())})
                .empty();
  } catch (const runtime::DatabaseError& error) {
    if (error.fault() == runtime::DatabaseFault::kUniqueViolation) return false;
    throw;
  }
}

std::optional<v1::Game> GameStore::Find(const std::string& game_id) {
  if (game_id.size() > kMaxGameIdBytes || game_id.find('\0') != std::string::npos) return {};
  std::vector<v1::Game> games =
      ReadGames(database_, database_.Query(SelectGames("g.id = $1"), {game_id}));
  if (games.empty()) return {};
  return std::move(games.front());
}

v1::Game GameStore::Get(const std::string& game_id) {
  if (game_id.empty()) {
    throw runtime::StatusError(runtime::InvalidField("game_id", "A game id is required."));
  }
  if (std::optional<v1::Game> game = Find(game_id)) return *std::move(game);
  throw runtime::StatusError(runtime::ErrorStatus(
      grpc::NOT_FOUND, "GAME_NOT_FOUND", "There is no game \"" + game_id + "\".", "game_id"));
}

GamePage GameStore::List(const GameFilter& filter, std::optional<std::int64_t> before,
                         int page_size) {
  // A statement for each combination of filters, so that each has a plan that suits it.
  runtime::Parameters parameters = {page_size + 1,
                                    before.value_or(std::numeric_limits<std::int64_t>::max())};
  const auto bind = [&parameters](const std::string& value) {
    parameters.emplace_back(value);
    return "$" + std::to_string(parameters.size());
  };
  std::string condition = "g.number < $2";
  if (!filter.title.empty()) condition += " AND g.title = " + bind(filter.title);
  if (!filter.player.empty()) {
    condition +=
        " AND g.id IN (SELECT game_id FROM game.seats WHERE name = " + bind(filter.player) + ")";
  }
  if (filter.status == v1::GAME_STATUS_ACTIVE) condition += " AND g.finished_at IS NULL";
  if (filter.status == v1::GAME_STATUS_FINISHED) condition += " AND g.finished_at IS NOT NULL";

  Rows rows =
      database_.Query(SelectGames(condition + " ORDER BY g.number DESC LIMIT $1"), parameters);
  GamePage page;
  if (std::ssize(rows) > page_size) {
    rows.pop_back();
    page.more_before = rows.back().Int64(1);
  }
  page.games = ReadGames(database_, rows);
  return page;
}

std::vector<std::string> GameStore::FileIds(const std::string& game_id) {
  std::vector<std::string> ids;
  for (const Row& row : database_.Query(
           "SELECT file_id FROM game.seats WHERE game_id = $1 ORDER BY seat", {game_id})) {
    ids.push_back(row.Text(0));
  }
  return ids;
}

std::vector<std::pair<std::string, std::int64_t>> GameStore::Heads(
    const std::vector<std::string>& game_ids) {
  std::vector<std::pair<std::string, std::int64_t>> heads;
  for (const Row& row :
       database_.Query("SELECT id, head_seq FROM game.games WHERE id = ANY ($1)", {game_ids})) {
    heads.emplace_back(row.Text(0), row.Int64(1));
  }
  return heads;
}

std::optional<v1::LogEntry> GameStore::FindEntry(const std::string& game_id,
                                                 const std::string& request_id) {
  const Rows rows = database_.Query(
      "SELECT action, outcome FROM game.actions WHERE game_id = $1 AND request_id = $2",
      {game_id, request_id});
  if (rows.empty()) return {};
  return ReadEntry(rows.front());
}

std::vector<v1::LogEntry> GameStore::ReadEntries(const std::string& game_id, std::int64_t from,
                                                 int limit) {
  constexpr std::string_view kSelect = R"(
    SELECT action, outcome FROM game.actions WHERE game_id = $1 AND seq >= $2
    ORDER BY seq LIMIT $3)";
  std::vector<v1::LogEntry> entries;
  for (const Row& row : database_.Query(kSelect, {game_id, from, limit})) {
    entries.push_back(ReadEntry(row));
  }
  return entries;
}

std::vector<v1::LogEntry> GameStore::ReadActions(const std::string& game_id, std::int64_t from) {
  constexpr std::string_view kSelect = R"(
    SELECT seq, action, digest, (extract(epoch FROM at) * 1000000)::bigint
    FROM game.actions WHERE game_id = $1 AND seq >= $2 ORDER BY seq)";
  std::vector<v1::LogEntry> entries;
  for (const Row& row : database_.Query(kSelect, {game_id, from})) {
    v1::LogEntry& entry = entries.emplace_back();
    entry.set_sequence(row.Int64(0));
    if (!row.IsNull(1)) *entry.mutable_action() = Parse<v1::Action>(row, 1);
    entry.set_digest(static_cast<std::uint64_t>(row.Int64(2)));
    *entry.mutable_time() = TimeAt(row, 3);
  }
  return entries;
}

}  // namespace railhead::game
