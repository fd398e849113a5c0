#include "services/statistics/archive/players.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "services/results/player_name.h"
#include "services/statistics/archive/refusal.h"
#include "services/statistics/archive/sql.h"

namespace railhead::statistics {
namespace {

constexpr std::string_view kFind = R"(
  SELECT m.id, m.name, n.id, n.key
  FROM statistics.players n JOIN statistics.players m ON m.id = n.main_id
  WHERE n.key = ANY ($1::text[]))";

// Folding takes time, and no stored name is this long.
std::vector<std::string> KeysFor(std::string_view name) {
  if (name.size() > 4 * results::kMaxNameBytes) return {};
  return {results::NameKey(name)};
}

KnownPlayer PlayerAt(const runtime::Row& row) {
  return {.id = row.Int64(0), .name = row.Text(1), .name_id = row.Int64(2)};
}

std::optional<KnownPlayer> FirstPlayer(const runtime::Rows& rows) {
  if (rows.empty()) return std::nullopt;
  return PlayerAt(rows.front());
}

KnownPlayer Required(std::optional<KnownPlayer> player, std::string_view name,
                     std::string_view field) {
  if (name.empty()) RefuseField(field, "A player's name is required.");
  if (!player)
    RefuseUnknown("PLAYER_NOT_FOUND", field, fmt::format("No player is called '{}'.", name));
  return *std::move(player);
}

}  // namespace

std::optional<KnownPlayer> FindPlayer(runtime::Database& database, std::string_view name) {
  return FirstPlayer(database.Query(kFind, {KeysFor(name)}));
}

std::optional<KnownPlayer> FindPlayer(runtime::Transaction& transaction, std::string_view name) {
  return FirstPlayer(transaction.Execute(kFind, {KeysFor(name)}));
}

std::vector<KnownPlayer> FindPlayers(runtime::Transaction& transaction,
                                     const std::vector<std::string>& names) {
  std::vector<std::string> keys(names.size());
  std::ranges::transform(names, keys.begin(), results::NameKey);
  std::map<std::string, KnownPlayer> by_key;
  for (const runtime::Row& row : transaction.Execute(kFind, {keys})) {
    by_key[row.Text(3)] = PlayerAt(row);
  }
  std::vector<KnownPlayer> players;
  players.reserve(keys.size());
  for (const std::string& key : keys) players.push_back(by_key[key]);
  return players;
}

KnownPlayer RequirePlayer(runtime::Database& database, std::string_view name,
                          std::string_view field) {
  return Required(FindPlayer(database, name), name, field);
}

KnownPlayer RequirePlayer(runtime::Transaction& transaction, std::string_view name,
                          std::string_view field) {
  return Required(FindPlayer(transaction, name), name, field);
}

std::vector<KnownPlayer> ResolvePlayers(runtime::Transaction& transaction,
                                        const std::vector<std::string>& names) {
  std::vector<KnownPlayer> players = FindPlayers(transaction, names);
  std::set<std::string> added;
  RowBatch rows;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (players[index].id != 0) continue;
    const auto [key, is_new] = added.insert(results::NameKey(names[index]));
    // A log may name a player with blanks alone.
    if (is_new) rows.Add({*key, key->empty() ? names[index] : results::TidyName(names[index])});
  }
  if (added.empty()) return players;
  rows.Send(transaction, R"(
    INSERT INTO statistics.players (id, main_id, key, name)
    SELECT id, id, key, name
    FROM (SELECT nextval('statistics.players_id_seq') AS id, key, name
          FROM unnest($1::text[], $2::text[]) AS given (key, name)) numbered)");
  return FindPlayers(transaction, names);
}

std::string ResolveTitle(runtime::Transaction& transaction, const std::string& title) {
  const std::string key = results::NameKey(title);
  transaction.Execute(
      "INSERT INTO statistics.titles (key, name) VALUES ($1, $2) ON CONFLICT DO NOTHING",
      {key, results::TidyName(title)});
  return transaction.Execute("SELECT name FROM statistics.titles WHERE key = $1", {key})
      .at(0)
      .Text(0);
}

void CheckName(std::string_view name, std::string_view field) {
  if (const auto fault = results::NameFault(name)) {
    RefuseField(field, fmt::format("The name in {} {}.", field, *fault));
  }
}

}  // namespace railhead::statistics
