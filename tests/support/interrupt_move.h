#pragma once

#include <functional>
#include <future>
#include <stdexcept>

#include "services/runtime/database.h"
#include "tests/support/game_client.h"

namespace railhead::test {

// Submits a move while the test holds its game's row, and calls `interfere` once the move waits in
// the database for that row. Gives the call's status.
inline grpc::Status InterruptMove(runtime::Database& database, const GameClient& client,
                                  const v1::SubmitActionRequest& move,
                                  const std::function<void(int waiting_backend)>& interfere) {
  std::future<grpc::Status> call;
  database.Transact([&](runtime::Transaction& holder) {
    holder.Execute("SELECT 1 FROM game.games WHERE id = $1 FOR UPDATE", {move.game_id()});
    call = std::async(std::launch::async, [&] { return client.Try(&GameRpc::SubmitAction, move); });
    runtime::Rows waiting;
    const bool arrived = Eventually([&] {
      waiting = database.Query(R"(
          SELECT pid FROM pg_stat_activity
          WHERE datname = current_database() AND wait_event_type = 'Lock')");
      return !waiting.empty();
    });
    if (!arrived) throw std::runtime_error("the move never reached the database");
    interfere(waiting.front().Int(0));
    call.wait();
  });
  return call.get();
}

}  // namespace railhead::test
