#pragma once

#include <chrono>
#include <string>

#include "services/game/table/rota.h"
#include "services/runtime/wall_clock.h"

namespace railhead::game {

class GameStore;
class LiveGames;
class OrderStore;
class Scribe;

// Makes the moves of bots and standing orders, and acts when time runs out. It finds its work in
// the database, so a restart loses none. Replicas may do the same work: one commit wins.
class Steward {
 public:
  struct Parts {
    GameStore& store;
    OrderStore& orders;
    LiveGames& games;
    Scribe& scribe;
    runtime::WallClock clock;
    std::chrono::milliseconds poll_period{0};
  };

  explicit Steward(Parts parts);

  // After a commit that may have made work, so that it need not wait for the next poll.
  void Wake() { rota_.Wake(); }

 private:
  // Gives whether it changed anything.
  bool Attend(const std::string& game_id);

  const Parts parts_;
  Rota rota_;
};

}  // namespace railhead::game
