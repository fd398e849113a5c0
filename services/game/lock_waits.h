#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <set>
#include <string>

#include "services/runtime/database_error.h"

namespace railhead::game {

// Limits the connections that wait for games' rows: one for each game, and a few in all. Else the
// retries of one game that a frozen replica has locked would take the whole pool.
class LockWaits {
 public:
  LockWaits(std::size_t most, std::chrono::milliseconds patience)
      : most_(most), patience_(patience) {}

  // Leave to wait, for as long as it lives. Throws DatabaseError if none is to be had in time.
  class Turn {
   public:
    Turn(LockWaits& waits, const std::string& game_id) : waits_(waits), game_id_(game_id) {
      std::unique_lock lock(waits.mutex_);
      const auto is_free = [&] {
        return waits.games_.size() < waits.most_ && !waits.games_.contains(game_id);
      };
      if (!waits.ended_.wait_for(lock, waits.patience_, is_free)) {
        throw runtime::DatabaseError(runtime::DatabaseFault::kUnavailable,
                                     "game " + game_id + " is locked");
      }
      waits.games_.insert(game_id);
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    ~Turn() {
      const std::lock_guard lock(waits_.mutex_);
      waits_.games_.erase(game_id_);
      waits_.ended_.notify_all();
    }

   private:
    LockWaits& waits_;
    const std::string game_id_;
  };

 private:
  const std::size_t most_;
  const std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::condition_variable ended_;
  std::set<std::string> games_;
};

}  // namespace railhead::game
