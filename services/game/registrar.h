#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "engine/flow/title.h"
#include "railhead/v1/game.pb.h"

namespace railhead::game {

class GameStore;
class LiveGames;

// Brings games into the store and out of it. Safe to use from any thread. Each call throws a
// StatusError or a DatabaseError, and then has stored all of a game or nothing.
class Registrar {
 public:
  Registrar(const TitleRegistry& titles, GameStore& store, LiveGames& games,
            std::chrono::milliseconds automatic_run_time)
      : titles_(titles), store_(store), games_(games), automatic_run_time_(automatic_run_time) {}

  v1::Game Create(const v1::CreateGameRequest& request);
  v1::ImportGameResponse Import(const std::string& file);
  v1::ExportGameResponse Export(const std::string& game_id);

 private:
  GameSetup NewSetup(const v1::CreateGameRequest& request) const;

  const TitleRegistry& titles_;
  GameStore& store_;
  LiveGames& games_;
  const std::chrono::milliseconds automatic_run_time_;
  std::mutex large_import_mutex_;
};

}  // namespace railhead::game
