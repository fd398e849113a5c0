// The half of GameStore that reads.

#include "services/game/game_store.h"

#include <map>

#include "services/game/stored_values.h"
#include "services/runtime/database.h"

namespace railhead::game {
namespace {

using runtime::Row;
using runtime::Rows;

bool CanBeId(const std::string& game_id) {
  return game_id.size() <= 64 && game_id.find('\0') == std::string::npos;
}

std::string SelectGames(std::string_view condition) {
  return std::string(R"(
    SELECT g.id, g.number, g.setup, g.settings, g.imported, a.outcome,
           (extract(epoch FROM g.created_at) * 1000000)::bigint,
           (extract(epoch FROM g.finished_at) * 1000000)::bigint, g.host_account_id, g.sandbox
    FROM game.games g JOIN game.actions a ON a.game_id = g.id AND a.seq = g.head_seq
    WHERE )") += condition;
}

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
    game.set_host_account_id(row.Text(8));
    game.set_sandbox(row.Bool(9));
    *game.mutable_table() = last.table();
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
           R"(
           SELECT game_id, name, bot, account_id, played_by_server, resigned FROM game.seats
           WHERE game_id = ANY ($1) ORDER BY seat)",
           {ids})) {
    v1::SeatHolder& player = *by_id.at(row.Text(0))->add_players();
    player.set_name(row.Text(1));
    player.set_bot(row.Text(2));
    player.set_account_id(row.Text(3));
    player.set_played_by_server(row.Bool(4));
    player.set_resigned(row.Bool(5));
  }
  return games;
}

}  // namespace

std::optional<v1::Game> GameStore::Find(const std::string& game_id) {
  if (!CanBeId(game_id)) return {};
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
  const std::string& account = filter.viewer.account_id;
  if (!filter.viewer.is_admin() && account.empty()) condition += " AND NOT g.private";
  if (!filter.viewer.is_admin() && !account.empty()) {
    const std::string id = bind(account);
    condition += " AND (NOT g.private OR g.host_account_id = " + id +
                 " OR EXISTS (SELECT FROM game.seats WHERE game_id = g.id AND account_id = " + id +
                 "))";
  }
  if (filter.viewer_plays || filter.viewer_must_act) {
    condition +=
        filter.viewer_must_act
            ? " AND NOT g.waits_for_server AND (g.id, g.waiting_for) IN (SELECT game_id, seat"
            : " AND g.id IN (SELECT game_id";
    condition += " FROM game.seats WHERE account_id <> '' AND account_id = " + bind(account) + ")";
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

std::vector<GameHead> GameStore::Heads(const std::vector<std::string>& game_ids) {
  std::vector<GameHead> heads;
  for (const Row& row : database_.Query(
           "SELECT id, head_seq, message_count FROM game.games WHERE id = ANY ($1)", {game_ids})) {
    heads.push_back({row.Text(0), row.Int64(1), row.Int64(2)});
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

BareLog GameStore::ReadActions(const std::string& game_id, std::int64_t from,
                               std::int64_t through) {
  constexpr std::string_view kSelect = R"(
    SELECT g.seats_version, a.seq, a.action, a.digest, (extract(epoch FROM a.at) * 1000000)::bigint,
           a.table_event, a.made_by, CASE WHEN a.seq = least(g.head_seq, $3) THEN a.outcome END
    FROM game.games g LEFT JOIN game.actions a ON a.game_id = $1 AND a.seq BETWEEN $2 AND $3
    WHERE g.id = $1 ORDER BY a.seq)";
  BareLog log;
  if (!CanBeId(game_id)) return log;
  for (const Row& row : database_.Query(kSelect, {game_id, from, through})) {
    log.seats_version = row.Int(0);
    if (row.IsNull(1)) break;
    v1::LogEntry& entry = log.entries.emplace_back();
    entry.set_sequence(row.Int64(1));
    if (!row.IsNull(2)) *entry.mutable_action() = Parse<v1::Action>(row, 2);
    entry.set_digest(static_cast<std::uint64_t>(row.Int64(3)));
    *entry.mutable_time() = TimeAt(row, 4);
    if (!row.IsNull(5)) *entry.mutable_table_event() = Parse<v1::TableEvent>(row, 5);
    entry.set_made_by(row.Text(6));
    if (!row.IsNull(7)) *entry.mutable_table() = Parse<v1::LogEntry>(row, 7).table();
  }
  return log;
}

std::int64_t GameStore::LastClientMove(const std::string& game_id) {
  constexpr std::string_view kSelect = R"(
    SELECT coalesce(max(seq), 0) FROM game.actions
    WHERE game_id = $1 AND (request_id IS NOT NULL OR action IS NOT NULL AND made_by = ''))";
  return database_.Query(kSelect, {game_id}).at(0).Int64(0);
}

std::vector<std::string> GameStore::Due(runtime::Time now, const std::vector<std::string>& except,
                                        int limit) {
  constexpr std::string_view kSelect = R"(
    SELECT g.id FROM game.games g JOIN game.actions a ON a.game_id = g.id AND a.seq = g.head_seq
    WHERE (g.waits_for_server OR g.deadline <= $1) AND g.id <> ALL ($2)
    ORDER BY g.waits_for_server, a.at LIMIT $3)";
  std::vector<std::string> ids;
  for (const Row& row : database_.Query(kSelect, {ToSql(ToTimestamp(now)), except, limit})) {
    ids.push_back(row.Text(0));
  }
  return ids;
}

}  // namespace railhead::game
