#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include "railhead/v1/game.pb.h"
#include "railhead/v1/statistics.pb.h"

namespace railhead::cli {

// The text is for a person. The reason is an ErrorDetail's, or empty if no service answered.
class CallFailed : public std::runtime_error {
 public:
  CallFailed(std::string reason, const std::string& message)
      : std::runtime_error(message), reason_(std::move(reason)) {}

  const std::string& reason() const { return reason_; }

 private:
  std::string reason_;
};

// The running services, wherever `./dev up` or the environment says they are. Each call has a
// deadline, and throws CallFailed.
class Client {
 public:
  Client();
  ~Client();

  v1::CreateGameResponse Call(const v1::CreateGameRequest& request);
  v1::GetGameResponse Call(const v1::GetGameRequest& request);
  v1::ListGamesResponse Call(const v1::ListGamesRequest& request);
  v1::ListOffersResponse Call(const v1::ListOffersRequest& request);
  v1::SubmitActionResponse Call(const v1::SubmitActionRequest& request);
  v1::ImportGameResponse Call(const v1::ImportGameRequest& request);
  v1::ExportGameResponse Call(const v1::ExportGameRequest& request);
  v1::GetBestRoutesResponse Call(const v1::GetBestRoutesRequest& request);
  v1::GetAdviceResponse Call(const v1::GetAdviceRequest& request);
  v1::ListHistoryResponse Call(const v1::ListHistoryRequest& request);
  v1::GetGameHistoryResponse Call(const v1::GetGameHistoryRequest& request);
  v1::GetPlayerRecordResponse Call(const v1::GetPlayerRecordRequest& request);

  // Until the stream ends, or `on_entry` answers false. A stream that follows has no deadline.
  void Watch(const v1::WatchGameRequest& request,
             const std::function<bool(const v1::LogEntry&)>& on_entry);

  // A finished game reaches the history a moment after it is stored. Waits a few seconds for that.
  bool AwaitHistory(const std::string& game_id);

 private:
  struct Stubs;
  std::unique_ptr<Stubs> stubs_;
};

std::string NewRequestId();

}  // namespace railhead::cli
