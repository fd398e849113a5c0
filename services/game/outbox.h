#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

namespace grpc {
class Channel;
class Status;
}  // namespace grpc

namespace railhead::runtime {
class Database;
}

namespace railhead::game {

class GameStore;
struct GameMetrics;

// Hands each finished game to the statistics service, until that confirms it. A game can be sent
// twice, and the statistics service counts it once. Replicas share the work through leases.
class Outbox {
 public:
  Outbox(runtime::Database& database, GameStore& store, GameMetrics& metrics,
         const std::string& statistics_address, const std::string& service_key);

  // After the commit of a finished game, so that it need not wait for the next poll.
  void Wake();

 private:
  void Run(const std::stop_token& stop);
  // Gives the time to wait before the next call.
  std::chrono::milliseconds DeliverOne(const std::stop_token& stop);
  grpc::Status Send(const std::string& game_id, const std::stop_token& stop);

  runtime::Database& database_;
  GameStore& store_;
  GameMetrics& metrics_;
  const std::shared_ptr<grpc::Channel> statistics_;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  bool woken_ = false;
  std::jthread thread_;
};

}  // namespace railhead::game
