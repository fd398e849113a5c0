#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "railhead/v1/game.grpc.pb.h"
#include "railhead/v1/statistics.pb.h"
#include "services/runtime/channel.h"
#include "tests/support/closed_port.h"
#include "tests/support/eventually.h"
#include "tests/support/game_script.h"

namespace railhead::test {

using GameRpc = v1::GameService::Stub;

// An open WatchGame stream.
class Watcher {
 public:
  Watcher(GameRpc& stub, const v1::WatchGameRequest& request);

  // Fewer only if the stream ends.
  std::vector<v1::LogEntry> Read(int count);
  std::vector<v1::LogEntry> ReadAll();
  grpc::Status Finish() { return stream_->Finish(); }
  void Cancel() { call_->TryCancel(); }

 private:
  std::unique_ptr<grpc::ClientContext> call_;
  std::unique_ptr<grpc::ClientReader<v1::WatchGameResponse>> stream_;
};

// Calls a game service. It never retries, so that a test sees every failure.
class GameClient {
 public:
  explicit GameClient(const std::string& address);

  template <typename Request, typename Response>
  using Method = grpc::Status (GameRpc::*)(grpc::ClientContext*, const Request&, Response*);

  template <typename Request, typename Response>
  grpc::Status Try(Method<Request, Response> method, const Request& request,
                   Response* response = nullptr) const {
    Response ignored;
    return (*stub_.*method)(runtime::CallWithin(kPatience).get(), request,
                            response != nullptr ? response : &ignored);
  }

  // This and all below throw if a call fails.
  template <typename Request, typename Response>
  Response Call(Method<Request, Response> method, const Request& request) const {
    Response response;
    const grpc::Status status = Try(method, request, &response);
    if (!status.ok()) throw std::runtime_error("the call failed: " + status.error_message());
    return response;
  }

  // Gives the id of a new game with the script's setup and seats.
  std::string Create(const GameScript& script) const;
  // Plays the script's actions from `from` up to but not including `to`, except automatic ones.
  void Play(const std::string& game_id, const GameScript& script, int from, int to) const;
  v1::GetGameResponse Get(const std::string& game_id) const;
  v1::ImportGameResponse Import(const std::string& file) const;
  Watcher Watch(const std::string& game_id, std::int64_t from) const;
  std::vector<v1::LogEntry> Log(const std::string& game_id) const;

 private:
  std::unique_ptr<GameRpc> stub_;
};

// Each has a request id of its own.
v1::CreateGameRequest CreateRequest(const GameScript& script);
// Equal arguments give equal requests.
v1::SubmitActionRequest MoveRequest(const std::string& game_id, const GameScript& script,
                                    int place);

// The engine's actions in a log that starts at entry 0. Throws if it has a gap.
std::vector<Action> ActionsOf(const std::vector<v1::LogEntry>& log, const GameScript& script);

// All that a statistics service has.
std::vector<v1::GameResult> HistoryAt(const std::string& statistics_address);

}  // namespace railhead::test
