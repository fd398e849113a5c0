#pragma once

#include <mutex>
#include <string>

#include "engine/flow/title.h"
#include "services/game/game_store.h"
#include "services/game/live_game.h"

namespace railhead::game {

class LiveGames;
class Scribe;

std::string NewGameId();

// Brings games into the store and out of it. Safe to use from any thread. Each call throws a
// StatusError or a DatabaseError, and then has stored all of a game or nothing.
class Registrar {
 public:
  struct Parts {
    const TitleRegistry& titles;
    GameStore& store;
    LiveGames& games;
    const Scribe& scribe;
    std::function<void(const v1::Game&)> on_commit;
  };

  explicit Registrar(Parts parts) : parts_(std::move(parts)) {}

  // In these three the caller gets every seat that the server does not play.
  v1::Game Create(const runtime::Caller& caller, const v1::CreateGameRequest& request);
  v1::ImportGameResponse Import(const runtime::Caller& caller,
                                const v1::ImportGameRequest& request);
  v1::Game Fork(const runtime::Caller& caller, const LiveGame& position, Origin origin);

  // For a table, whose players come with their accounts. The request's own id plays no part.
  v1::Game Start(const std::string& game_id, const std::string& host_account_id,
                 const v1::CreateGameRequest& request, const Origin& origin);
  // Checks the title, the options, the rules and the number of players.
  GameSetup NewSetup(const v1::CreateGameRequest& request) const;

  v1::ExportGameResponse Export(const LiveGame& game);

 private:
  // Of the game, only the id, the host and whether it is a sandbox are read.
  v1::Game Start(v1::Game game, const v1::CreateGameRequest& request, const Origin& origin);
  Draft Begin(v1::Game game, const GameSetup& setup);
  Insertion Store(Draft& draft, const Origin& origin);
  v1::Game StoreOnce(Draft& draft, const Origin& origin);

  const Parts parts_;
  std::mutex large_import_mutex_;
};

}  // namespace railhead::game
