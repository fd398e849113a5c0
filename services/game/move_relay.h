#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <thread>

#include "services/runtime/listener.h"

namespace railhead::game {

class GameStore;
class WatchHub;

// Wakes a game's watchers after a move, on every replica. A notification would serialise the
// commits that carried it, so they are sent afterwards, in batches. A slow poll covers lost ones,
// and has the watchers' tokens checked.
class MoveRelay {
 public:
  MoveRelay(runtime::Database& database, GameStore& store, WatchHub& hub,
            std::chrono::milliseconds poll_period);

  // After the commit. Does not block.
  void Announce(const std::string& game_id, std::int64_t sequence);

 private:
  using Heads = std::map<std::string, std::int64_t>;

  void Run(const std::stop_token& stop);
  void Send(const Heads& heads);
  void Receive(const std::string& payload);
  void Poll();

  runtime::Database& database_;
  GameStore& store_;
  WatchHub& hub_;
  const std::chrono::milliseconds poll_period_;

  std::mutex mutex_;
  std::condition_variable_any announced_;
  Heads unsent_;
  runtime::Listener listener_;
  std::jthread thread_;
};

}  // namespace railhead::game
