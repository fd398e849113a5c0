#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <vector>

#include "tests/faults/journal.h"

namespace railhead::v1 {
class LogEntry;
}

namespace railhead::faults {

// Calls the game service as docs/api.md says to: after a failure that may pass, the same request
// goes to either replica. Throws on any other failure, and when it has tried for minutes. gRPC's
// own retries are off, so that every failure is counted. Safe to use from any thread.
class ReplicaClient {
 public:
  using Channel = std::shared_ptr<grpc::Channel>;
  using Attempt = std::function<grpc::Status(const Channel&, grpc::ClientContext*)>;

  explicit ReplicaClient(const std::vector<std::string>& addresses);

  struct Answered {
    int replica = 0;
    int failures = 0;
    std::chrono::system_clock::time_point last_sent;
  };
  // Without a token, the caller is the operator.
  Answered Insist(int first_replica, const std::string& token, const Attempt& attempt);

  // Shows `wants_more` a game's entries until it returns false, the game ends or a stop is
  // requested.
  void Watch(int first_replica, const std::string& game_id, std::int64_t from,
             const std::function<bool(const v1::LogEntry&)>& wants_more,
             const std::stop_token& stop);

  void Count(const std::string& mishap);
  Mishaps mishaps() const;

 private:
  std::vector<Channel> channels_;
  mutable std::mutex mutex_;
  Mishaps mishaps_;
};

}  // namespace railhead::faults
