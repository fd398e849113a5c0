#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "engine/flow/title.h"
#include "services/game/accounts/accounts.h"
#include "services/interchange/game_file.h"
#include "services/runtime/database.h"
#include "services/runtime/rate_limiter.h"

namespace grpc {
class Service;
}

namespace prometheus {
class Registry;
}

namespace railhead::game {

struct GameHostOptions {
  runtime::DatabaseOptions database;
  std::string optimiser_address;
  std::string statistics_address;
  // Its key is also shown to the other services, and its clock is the games' too.
  AccountOptions accounts;
  std::string public_url;  // of the browser client, for the links in turn notices
  int max_cached_games = 10'000;
  int max_watchers = 10'000;
  // Of one game. No more than this, so that every export can be imported.
  int max_actions = interchange::kMaxFileActions;
  // For each run of a state railway. A player's request waits for it.
  std::chrono::milliseconds automatic_run_time = std::chrono::seconds(5);
  // How soon a watcher sees a move from another replica if the notification of it is lost.
  std::chrono::milliseconds watch_poll_period = std::chrono::seconds(5);
  // How soon a clock that runs out is noticed, and work that another replica left.
  std::chrono::milliseconds steward_poll_period{500};
  // For each account.
  runtime::Rate new_games{.burst = 30, .one_more_every = std::chrono::minutes(1)};
  runtime::Rate table_talk{.burst = 20, .one_more_every = std::chrono::seconds(3)};
};

// One replica of the game service, with its background work. Any number can share a database.
class GameHost {
 public:
  // Brings the schema up to date, or throws. The registry must outlive this.
  GameHost(TitleRegistry titles, const GameHostOptions& options, prometheus::Registry& metrics);
  // The server must have stopped.
  ~GameHost();

  std::vector<grpc::Service*> services();

  // Ends the open streams. Call it just before the server stops.
  void Drain();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace railhead::game
