#include "tests/faults/stored.h"

#include <absl/strings/str_replace.h>

#include <stdexcept>
#include <tuple>

#include "railhead/v1/game.pb.h"
#include "services/runtime/database.h"
#include "tests/support/eventually.h"

namespace railhead::faults {
namespace {

using runtime::Database;
using runtime::Row;

template <typename Message>
Message Parsed(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes)) {
    throw std::runtime_error("a stored " + message.GetTypeName() + " is damaged");
  }
  return message;
}

void NamePlayers(const std::vector<std::string>& players, v1::LogEntry& entry) {
  std::map<std::string, std::string> names;
  for (const std::string& name : players)
    names.emplace("{" + std::to_string(names.size()) + "}", name);
  absl::StrReplaceAll(names, entry.mutable_description());
  for (v1::Event& event : *entry.mutable_events()) {
    absl::StrReplaceAll(names, event.mutable_description());
  }
}

void ReadLog(Database& database, const std::string& id, StoredGame& game) {
  for (const Row& row : database.Query(
           R"(SELECT seq, coalesce(request_id, ''), coalesce(action, ''), made_by, digest, outcome
              FROM game.actions WHERE game_id = $1 ORDER BY seq)",
           {id})) {
    const std::string action = row.Bytea(2);
    auto shown = Parsed<v1::LogEntry>(row.Bytea(5));
    if (!action.empty()) *shown.mutable_action() = Parsed<v1::Action>(action);
    NamePlayers(game.players, shown);
    game.log.push_back({.shown = {row.Int64(0), SightingOf(shown).fingerprint},
                        .request_id = row.Text(1),
                        .action = action,
                        .made_by = row.Text(3),
                        .digest = static_cast<std::uint64_t>(row.Int64(4))});
  }
}

void ReadGames(Database& database, Stored& stored) {
  for (const Row& row : database.Query(
           R"(SELECT id, title, setup, head_seq, finished_at IS NOT NULL, settings,
                     coalesce(attempts, 0)
              FROM game.games LEFT JOIN game.outbox ON game_id = id)")) {
    stored.games[row.Text(0)] = {.title = row.Text(1),
                                 .setup = row.Bytea(2),
                                 .head = row.Int64(3),
                                 .finished = row.Bool(4),
                                 .rated = Parsed<v1::TableSettings>(row.Bytea(5)).rated(),
                                 .deliveries = row.Int(6)};
  }
  for (const Row& row : database.Query("SELECT game_id, name FROM game.seats ORDER BY seat")) {
    stored.games.at(row.Text(0)).players.push_back(row.Text(1));
  }
  for (auto& [id, game] : stored.games) ReadLog(database, id, game);
}

void ReadResults(Database& database, Stored& stored) {
  for (const Row& row :
       database.Query("SELECT record_id, game_id, action_count FROM statistics.results")) {
    StoredResult result{.action_count = row.Int(2)};
    for (const Row& placing : database.Query(
             "SELECT net_worth FROM statistics.placings WHERE record_id = $1 ORDER BY seat",
             {row.Int64(0)})) {
      result.net_worths.push_back(placing.Int(0));
    }
    stored.results.emplace(row.Text(1), result);
  }
}

GameCounts ReadCounts(Database& database, std::string_view sql) {
  GameCounts counts;
  for (const Row& row : database.Query(sql)) counts[row.Text(0)] += row.Int(1);
  return counts;
}

}  // namespace

void AwaitDeliveries(const std::string& database_url) {
  Database database({.url = database_url});
  // The checker names any game that is left.
  std::ignore = test::Eventually(
      [&] { return database.Query("SELECT FROM game.outbox WHERE delivered_at IS NULL").empty(); },
      2 * test::kPatience);
}

Stored ReadStored(const std::string& database_url) {
  Database database({.url = database_url});
  Stored stored;
  ReadGames(database, stored);
  ReadResults(database, stored);
  stored.title_tallies = ReadCounts(database, "SELECT title, games FROM statistics.title_tallies");
  stored.player_tallies = ReadCounts(database, R"(
    SELECT name, games FROM statistics.player_totals JOIN statistics.players ON id = player_id)");
  stored.ratings = ReadCounts(database, R"(
    SELECT name, games FROM statistics.ratings JOIN statistics.players ON id = player_id
    WHERE pool = '')");
  return stored;
}

}  // namespace railhead::faults
