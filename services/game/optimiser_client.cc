#include "services/game/optimiser_client.h"

#include <set>
#include <thread>

#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/log.h"
#include "services/runtime/status.h"
#include "services/wire/route_problem.h"

namespace railhead::game {
namespace {

// Short enough that a call can still go to another replica within the time for advice.
constexpr std::chrono::seconds kFrozenAfter{3};
constexpr int kMostCalls = 3;

[[noreturn]] void GiveUp(const grpc::Status& status) {
  runtime::LogWarning(
      "the optimiser gave no answer",
      {{"code", runtime::CodeName(status.error_code())}, {"cause", status.error_message()}});
  throw runtime::StatusError(runtime::ErrorStatus(
      grpc::UNAVAILABLE, "OPTIMISER_UNAVAILABLE",
      "The optimiser is not answering, so advice is unavailable. The game can go on without it."));
}

// A problem's id is its place in the list.
class Batch {
 public:
  explicit Batch(std::span<const routing::RouteProblem> problems)
      : problems_(problems), solutions_(problems.size()) {
    for (std::uint64_t id = 0; id < problems.size(); ++id) unanswered_.insert(id);
  }

  bool complete() const { return unanswered_.empty(); }
  int responses() const { return responses_; }
  std::vector<routing::Solution> TakeSolutions() { return std::move(solutions_); }

  // Gives the reason why some are still unanswered, if any are.
  grpc::Status Send(v1::OptimiserService::Stub& optimiser, OptimiserClient::Deadline deadline) {
    grpc::ClientContext call;
    call.set_deadline(deadline);
    const auto stream = optimiser.SolveBatch(&call);
    std::jthread writer([this, &stream, ids = unanswered_] {
      for (const std::uint64_t id : ids) {
        v1::SolveBatchRequest request;
        request.set_id(id);
        *request.mutable_problem() = wire::EncodeRouteProblem(problems_[id]);
        if (!stream->Write(request)) return;
      }
      stream->WritesDone();
    });
    grpc::Status refusal(grpc::INTERNAL, "the stream ended before every answer");
    for (v1::SolveBatchResponse response; stream->Read(&response);) {
      ++responses_;
      if (response.has_failure()) {
        refusal = {static_cast<grpc::StatusCode>(response.failure().code()),
                   response.failure().message()};
      } else if (response.has_solution() && unanswered_.erase(response.id()) > 0) {
        solutions_[response.id()] = wire::DecodeRouteSolution(response.solution());
      }
    }
    writer.join();
    const grpc::Status status = stream->Finish();
    return status.ok() ? refusal : status;
  }

 private:
  std::span<const routing::RouteProblem> problems_;
  std::vector<routing::Solution> solutions_;
  std::set<std::uint64_t> unanswered_;
  int responses_ = 0;
};

}  // namespace

OptimiserClient::OptimiserClient(const std::string& address, const std::string& service_key)
    : channel_(runtime::OpenChannel(address, service_key, kFrozenAfter)) {}

routing::Solution OptimiserClient::Solve(const routing::RouteProblem& problem,
                                         Deadline deadline) const {
  v1::SolveRequest request;
  *request.mutable_problem() = wire::EncodeRouteProblem(problem);
  v1::SolveResponse response;
  v1::OptimiserService::Stub optimiser(channel_);
  for (int calls = 1;; ++calls) {
    grpc::ClientContext call;
    call.set_deadline(deadline);
    const grpc::Status status = optimiser.Solve(&call, request, &response);
    if (status.ok()) return wire::DecodeRouteSolution(response.solution());
    if (calls == kMostCalls || status.error_code() != grpc::RESOURCE_EXHAUSTED) GiveUp(status);
  }
}

// gRPC retries a stream only until its first response.
std::vector<routing::Solution> OptimiserClient::SolveAll(
    std::span<const routing::RouteProblem> problems, Deadline deadline) const {
  v1::OptimiserService::Stub optimiser(channel_);
  Batch batch(problems);
  for (int calls = 1;; ++calls) {
    const int before = batch.responses();
    const grpc::Status status = batch.Send(optimiser, deadline);
    if (batch.complete()) return batch.TakeSolutions();
    const bool broke_off = status.error_code() == grpc::UNAVAILABLE && batch.responses() > before;
    if (calls == kMostCalls || !(broke_off || status.error_code() == grpc::RESOURCE_EXHAUSTED)) {
      GiveUp(status);
    }
  }
}

}  // namespace railhead::game
