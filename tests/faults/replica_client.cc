#include "tests/faults/replica_client.h"

#include <grpcpp/create_channel.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "railhead/v1/game.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/status.h"
#include "tests/faults/schedule.h"
#include "tests/support/eventually.h"

namespace railhead::faults {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

// Shorter than a freeze. It doubles each time that it runs out, for the sake of slow machines.
constexpr milliseconds kFirstTimeLimit{400};
constexpr milliseconds kPauseAfterFailure{40};
constexpr auto kGiveUpAfter = 2 * test::kPatience;

std::string NameOf(const grpc::Status& failure) {
  const auto detail = runtime::ReadErrorDetail(failure);
  return detail ? detail->reason() : std::string(runtime::CodeName(failure.error_code()));
}

// Throws unless the call is worth another try.
void PauseAfter(const grpc::Status& failure, Clock::time_point trying_since) {
  const grpc::StatusCode code = failure.error_code();
  const std::string name = NameOf(failure);
  const bool may_pass = code == grpc::UNAVAILABLE || code == grpc::DEADLINE_EXCEEDED ||
                        code == grpc::CANCELLED || name == "CONFLICT";
  if (!may_pass || Clock::now() > trying_since + kGiveUpAfter) {
    throw std::runtime_error((may_pass ? "minutes of " : "refused with ") + name + ": " +
                             failure.error_message());
  }
  std::this_thread::sleep_for(kPauseAfterFailure);
}

// Twice at each, so that a retry meets both the replica that failed it and the other.
int ReplicaFor(int first_replica, int failures) {
  return (first_replica + failures / 2) % kReplicas;
}

}  // namespace

ReplicaClient::ReplicaClient(const std::vector<std::string>& addresses) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 100);
  for (const std::string& address : addresses) {
    channels_.push_back(
        grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments));
  }
}

ReplicaClient::Answered ReplicaClient::Insist(int first_replica, const std::string& token,
                                              const Attempt& attempt) {
  const Clock::time_point start = Clock::now();
  milliseconds time_limit = kFirstTimeLimit;
  for (int failures = 0;; ++failures) {
    const Answered answered{ReplicaFor(first_replica, failures), failures,
                            std::chrono::system_clock::now()};
    const auto call = runtime::CallWithin(time_limit);
    if (!token.empty()) call->AddMetadata("authorization", "Bearer " + token);
    const grpc::Status status = attempt(channels_.at(answered.replica), call.get());
    if (status.ok()) return answered;
    PauseAfter(status, start);
    if (status.error_code() == grpc::DEADLINE_EXCEEDED) time_limit *= 2;
    Count(kRetry);
    Count(kRetry + (": " + NameOf(status)));
  }
}

void ReplicaClient::Watch(int first_replica, const std::string& game_id, std::int64_t from,
                          const std::function<bool(const v1::LogEntry&)>& wants_more,
                          const std::stop_token& stop) {
  v1::WatchGameRequest request;
  request.set_game_id(game_id);
  request.set_from_sequence(from);
  Clock::time_point last_news = Clock::now();
  for (int failures = 0;; ++failures) {
    // Without a deadline, so that a stream which falls silent is not mended by a new one.
    grpc::ClientContext call;
    const std::stop_callback cancel(stop, [&call] { call.TryCancel(); });
    v1::GameService::Stub service(channels_.at(ReplicaFor(first_replica, failures)));
    const auto stream = service.WatchGame(&call, request);
    bool satisfied = false;
    bool has_delivered = false;
    for (v1::WatchGameResponse news; !satisfied && stream->Read(&news);) {
      if (!has_delivered && failures > 0) Count(kResumedWatch);
      has_delivered = true;
      request.set_from_sequence(news.entry().sequence() + 1);
      satisfied = !wants_more(news.entry());
    }
    if (satisfied) {
      call.TryCancel();
      for (v1::WatchGameResponse unread; stream->Read(&unread);) {
      }
    }
    const grpc::Status status = stream->Finish();
    if (satisfied || status.ok() || stop.stop_requested()) return;
    if (has_delivered) last_news = Clock::now();
    PauseAfter(status, last_news);
  }
}

void ReplicaClient::Count(const std::string& mishap) {
  const std::lock_guard lock(mutex_);
  ++mishaps_[mishap];
}

Mishaps ReplicaClient::mishaps() const {
  const std::lock_guard lock(mutex_);
  return mishaps_;
}

}  // namespace railhead::faults
