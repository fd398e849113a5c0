#pragma once

#include <functional>
#include <memory>
#include <string>

#include "railhead/v1/game.pb.h"
#include "services/game/accounts/accounts.h"

namespace railhead::game {

// What the lobby needs of the rest of the game service. Each throws a StatusError or a
// DatabaseError.
struct LobbyGames {
  // Counts towards the caller's limit on new games.
  std::function<std::string(const runtime::Caller&)> new_id;
  // Refuses what `start` would. Else it spells the title and the settings as the game will.
  std::function<v1::CreateGameRequest(v1::CreateGameRequest)> check;
  // Stores the game in a transaction that begins with `claim`, which may throw.
  std::function<v1::Game(const std::string& id, const std::string& host_account_id,
                         const v1::CreateGameRequest&,
                         const std::function<void(runtime::Transaction&)>& claim)>
      start;
  std::function<v1::Game(const std::string& id)> get;
};

// railhead.v1.LobbyService. The database and the accounts must outlive it.
std::shared_ptr<grpc::Service> MakeLobbyService(runtime::Database& database, Accounts& accounts,
                                                LobbyGames games, runtime::WallClock clock);

// For the deletion of an account. It comes before the account's seats in games are changed, since
// it waits for any of its tables that is just becoming a game.
void LeaveAllTables(runtime::Transaction& transaction, const std::string& account_id);

}  // namespace railhead::game
