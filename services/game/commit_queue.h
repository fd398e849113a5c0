#pragma once

#include <condition_variable>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <thread>

#include "services/game/log_addition.h"
#include "services/runtime/connection.h"

namespace railhead::game {

// Lets the moves of different games share a commit: all that arrive during one go into the next. It
// has a connection of its own and never waits for a game's row, so no game can hold up another.
// Each waiting move is a blocked thread, which bounds the queue.
class CommitQueue {
 public:
  explicit CommitQueue(runtime::DatabaseOptions options);

  // Returns after the commit. Empty, with nothing stored, if the database refused a statement that
  // others shared: the fault may be anybody's. Throws DatabaseError. Safe to use from any thread.
  std::optional<AdditionResult> Commit(const LogAddition& addition);

 private:
  struct Waiter {
    const LogAddition* addition;
    std::promise<std::optional<AdditionResult>> result;
  };

  void Run(const std::stop_token& stop);
  std::list<Waiter> TakeBatch(const std::stop_token& stop);
  void Store(std::list<Waiter>& batch);
  runtime::Connection& Connect();

  const runtime::DatabaseOptions options_;
  std::optional<runtime::Connection> connection_;  // for the thread alone
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::list<Waiter> waiting_;
  std::jthread thread_;
};

}  // namespace railhead::game
