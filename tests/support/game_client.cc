#include "tests/support/game_client.h"

#include <grpcpp/create_channel.h>
#include <unistd.h>

#include <atomic>
#include <limits>

#include "railhead/v1/statistics.grpc.pb.h"
#include "services/wire/action.h"

namespace railhead::test {

Watcher::Watcher(GameRpc& stub, const v1::WatchGameRequest& request)
    : call_(runtime::CallWithin(kPatience)), stream_(stub.WatchGame(call_.get(), request)) {}

std::vector<v1::LogEntry> Watcher::Read(int count) {
  std::vector<v1::LogEntry> entries;
  for (v1::WatchGameResponse news; std::ssize(entries) < count && stream_->Read(&news);) {
    entries.push_back(news.entry());
  }
  return entries;
}

std::vector<v1::LogEntry> Watcher::ReadAll() { return Read(std::numeric_limits<int>::max()); }

GameClient::GameClient(const std::string& address) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  stub_ = v1::GameService::NewStub(
      grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments));
}

std::string GameClient::Create(const GameScript& script) const {
  return Call(&GameRpc::CreateGame, CreateRequest(script)).game().id();
}

void GameClient::Play(const std::string& game_id, const GameScript& script, int from,
                      int to) const {
  for (int place = from; place < to; ++place) {
    if (!script.IsAutomatic(place))
      Call(&GameRpc::SubmitAction, MoveRequest(game_id, script, place));
  }
}

v1::GetGameResponse GameClient::Get(const std::string& game_id) const {
  v1::GetGameRequest request;
  request.set_game_id(game_id);
  v1::GetGameResponse response = Call(&GameRpc::GetGame, request);
  response.clear_server_time();  // so that two answers can be compared whole
  return response;
}

v1::ImportGameResponse GameClient::Import(const std::string& file) const {
  v1::ImportGameRequest request;
  request.set_file(file);
  return Call(&GameRpc::ImportGame, request);
}

Watcher GameClient::Watch(const std::string& game_id, std::int64_t from) const {
  v1::WatchGameRequest request;
  request.set_game_id(game_id);
  request.set_from_sequence(from);
  return {*stub_, request};
}

std::vector<v1::LogEntry> GameClient::Log(const std::string& game_id) const {
  v1::WatchGameRequest request;
  request.set_game_id(game_id);
  request.set_stop_when_caught_up(true);
  Watcher watcher(*stub_, request);
  std::vector<v1::LogEntry> log = watcher.ReadAll();
  if (!watcher.Finish().ok()) throw std::runtime_error("the log of " + game_id + " was cut short");
  return log;
}

v1::CreateGameRequest CreateRequest(const GameScript& script) {
  static std::atomic<int> requests = 0;
  v1::CreateGameRequest request;
  request.set_request_id("create-" + std::to_string(++requests));
  request.set_title(script.setup.title);
  for (const auto& player : script.players) request.add_players()->set_name(player.name);
  for (const std::string& option : script.setup.options) request.add_options(option);
  if (!script.setup.switches.empty()) request.set_rules(v1::RULES_SOURCE_SITE);
  request.set_seed(script.setup.seed);
  request.set_keep_seat_order(true);
  return request;
}

v1::SubmitActionRequest MoveRequest(const std::string& game_id, const GameScript& script,
                                    int place) {
  v1::SubmitActionRequest request;
  request.set_game_id(game_id);
  request.set_request_id("move-" + std::to_string(place));
  request.set_expected_sequence(place);
  *request.mutable_action() = wire::ToWire(script.rules->data(), script.actions.at(place));
  return request;
}

std::vector<Action> ActionsOf(const std::vector<v1::LogEntry>& log, const GameScript& script) {
  std::vector<Action> actions;
  std::int64_t expected = 0;
  for (const v1::LogEntry& entry : log) {
    if (entry.sequence() != expected++) throw std::runtime_error("the log has a gap or a repeat");
    if (entry.sequence() > 0)
      actions.push_back(wire::FromWire(script.rules->data(), entry.action()));
  }
  return actions;
}

std::vector<v1::GameResult> HistoryAt(const std::string& statistics_address) {
  v1::ListHistoryResponse response;
  const grpc::Status status =
      v1::StatisticsService::NewStub(runtime::OpenChannel(statistics_address))
          ->ListHistory(runtime::CallWithin(kPatience).get(), {}, &response);
  if (!status.ok()) throw std::runtime_error("ListHistory failed: " + status.error_message());
  return {response.results().begin(), response.results().end()};
}

}  // namespace railhead::test
