#include "services/cli/online/client.h"

#include <fmt/core.h>

#include <random>
#include <thread>

#include "railhead/v1/game.grpc.pb.h"
#include "railhead/v1/statistics.grpc.pb.h"
#include "services/cli/online/peer.h"

namespace railhead::cli {
namespace {

constexpr std::chrono::seconds kHistoryWait{10};

}  // namespace

struct Client::Stubs {
  Peer<v1::GameService> game{"game"};
  Peer<v1::StatisticsService> statistics{"statistics"};
};

Client::Client() : stubs_(std::make_unique<Stubs>()) {}

Client::~Client() = default;

v1::CreateGameResponse Client::Call(const v1::CreateGameRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::CreateGame, request);
}

v1::GetGameResponse Client::Call(const v1::GetGameRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::GetGame, request);
}

v1::ListGamesResponse Client::Call(const v1::ListGamesRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::ListGames, request);
}

v1::ListOffersResponse Client::Call(const v1::ListOffersRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::ListOffers, request);
}

v1::SubmitActionResponse Client::Call(const v1::SubmitActionRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::SubmitAction, request);
}

v1::ImportGameResponse Client::Call(const v1::ImportGameRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::ImportGame, request);
}

v1::ExportGameResponse Client::Call(const v1::ExportGameRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::ExportGame, request);
}

v1::GetBestRoutesResponse Client::Call(const v1::GetBestRoutesRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::GetBestRoutes, request);
}

v1::GetAdviceResponse Client::Call(const v1::GetAdviceRequest& request) {
  return stubs_->game.Call(&v1::GameService::Stub::GetAdvice, request);
}

v1::ListHistoryResponse Client::Call(const v1::ListHistoryRequest& request) {
  return stubs_->statistics.Call(&v1::StatisticsService::Stub::ListHistory, request);
}

v1::GetGameHistoryResponse Client::Call(const v1::GetGameHistoryRequest& request) {
  return stubs_->statistics.Call(&v1::StatisticsService::Stub::GetGameHistory, request);
}

v1::GetPlayerRecordResponse Client::Call(const v1::GetPlayerRecordRequest& request) {
  return stubs_->statistics.Call(&v1::StatisticsService::Stub::GetPlayerRecord, request);
}

void Client::Watch(const v1::WatchGameRequest& request,
                   const std::function<bool(const v1::LogEntry&)>& on_entry) {
  const auto call = request.stop_when_caught_up() ? runtime::CallWithin(kCallTime)
                                                  : std::make_unique<grpc::ClientContext>();
  const auto stream = stubs_->game.stub().WatchGame(call.get(), request);
  bool wanted = true;
  for (v1::WatchGameResponse news; stream->Read(&news);) {
    if (!wanted || !news.has_entry() || on_entry(news.entry())) continue;
    wanted = false;
    call->TryCancel();
  }
  const grpc::Status status = stream->Finish();
  if (wanted) stubs_->game.Check(status);
}

bool Client::AwaitHistory(const std::string& game_id) {
  v1::GetGameHistoryRequest request;
  request.set_game_id(game_id);
  const auto deadline = std::chrono::steady_clock::now() + kHistoryWait;
  while (std::chrono::steady_clock::now() < deadline) {
    try {
      Call(request);
      return true;
    } catch (const CallFailed& failure) {
      if (failure.reason() != "GAME_NOT_FOUND") return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

std::string NewRequestId() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

}  // namespace railhead::cli
