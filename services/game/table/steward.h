#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <string>
#include <thread>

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
  void Wake();

 private:
  void Run(const std::stop_token& stop);
  // Each gives whether it changed anything.
  bool AttendAll(const std::stop_token& stop);
  bool Attend(const std::string& game_id);

  const Parts parts_;
  // Games that it could not serve, and when to try again.
  std::map<std::string, std::chrono::steady_clock::time_point> put_off_;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  bool woken_ = false;
  std::jthread thread_;
};

}  // namespace railhead::game
