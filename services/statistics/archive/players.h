#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "services/runtime/database.h"
#include "services/statistics/archive/ids.h"

// Who a name stands for. Other tables keep a player's id, with a foreign key and never the name,
// which must vanish with a deleted account. An id may later become an alias, so read it through
// players.main_id.

namespace railhead::statistics {

struct KnownPlayer {
  PlayerId id = 0;       // as in placings.player_id
  std::string name;      // to show
  PlayerId name_id = 0;  // of the name that was asked for; differs from `id` for an alias
};

// By any spelling or alias.
std::optional<KnownPlayer> FindPlayer(runtime::Database& database, std::string_view name);
std::optional<KnownPlayer> FindPlayer(runtime::Transaction& transaction, std::string_view name);
// One for each name, with ids of 0 for those that are unknown.
std::vector<KnownPlayer> FindPlayers(runtime::Transaction& transaction,
                                     const std::vector<std::string>& names);

// Throws a StatusError for an empty or unknown name, which blames the request's `field`.
KnownPlayer RequirePlayer(runtime::Database& database, std::string_view name,
                          std::string_view field);
KnownPlayer RequirePlayer(runtime::Transaction& transaction, std::string_view name,
                          std::string_view field);

// One for each name; those that are new are added. The archive must be locked.
std::vector<KnownPlayer> ResolvePlayers(runtime::Transaction& transaction,
                                        const std::vector<std::string>& names);

// The title as the archive spells it; one that is new is added.
std::string ResolveTitle(runtime::Transaction& transaction, const std::string& title);

// Throws a StatusError, which blames the request's `field`, unless this can be a name or a title.
void CheckName(std::string_view name, std::string_view field);

}  // namespace railhead::statistics
