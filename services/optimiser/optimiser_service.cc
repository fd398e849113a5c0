#include "services/optimiser/optimiser_service.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>

#include "engine/routing/solver.h"
#include "services/runtime/guard.h"
#include "services/runtime/status.h"
#include "services/wire/route_problem.h"

namespace railhead::optimiser {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;
using std::chrono::nanoseconds;

// A fifth of the caller's time, up to this, is kept for the answer's way back.
constexpr milliseconds kLongestWayBack{500};
// Asking gRPC costs far more than reading the clock.
constexpr milliseconds kBetweenCancellationChecks{1};

nanoseconds TimeToSearch(const grpc::ServerContext& call, nanoseconds limit) {
  const nanoseconds left = call.deadline() - std::chrono::system_clock::now();
  return std::min(limit, left - std::min<nanoseconds>(left / 5, kLongestWayBack));
}

}  // namespace

OptimiserService::OptimiserService(prometheus::Registry& metrics, milliseconds max_solve_time,
                                   int max_searches)
    : max_solve_time_(max_solve_time),
      max_searches_(max_searches),
      solves_(prometheus::BuildCounter()
                  .Name("railhead_optimiser_solves_total")
                  .Help("Searches ended, by whether the routes were proved best.")
                  .Register(metrics)),
      proved_(solves_.Add({{"outcome", "proved"}})),
      unproved_(solves_.Add({{"outcome", "unproved"}})),
      cancelled_(solves_.Add({{"outcome", "cancelled"}})),
      searching_(prometheus::BuildGauge()
                     .Name("railhead_optimiser_searches_running")
                     .Help("Searches under way.")
                     .Register(metrics)
                     .Add({})),
      solve_seconds_(prometheus::BuildHistogram()
                         .Name("railhead_optimiser_solve_duration_seconds")
                         .Help("Time spent searching for one problem's routes.")
                         .Register(metrics)
                         .Add({}, prometheus::Histogram::BucketBoundaries{
                                      0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03,
                                      0.1, 0.3, 1, 3, 10})) {}

grpc::Status OptimiserService::Solve(grpc::ServerContext* context, const v1::SolveRequest* request,
                                     v1::SolveResponse* response) {
  const absl::Cleanup leave = [this] { --calls_; };
  if (++calls_ > max_searches_) {
    return runtime::ErrorStatus(grpc::RESOURCE_EXHAUSTED, "TOO_MANY_SEARCHES",
                                "this service runs at most " + std::to_string(max_searches_) +
                                    " searches at once; try again");
  }
  return runtime::Guard([&] {
    const wire::DecodedRouteProblem decoded =
        request->has_problem() ? wire::DecodeRouteProblem(request->problem())
                               : wire::DecodedRouteProblem{.fault = "the request has no problem"};
    if (decoded.fault) {
      return runtime::ErrorStatus(grpc::INVALID_ARGUMENT, "INVALID_PROBLEM", *decoded.fault,
                                  "problem");
    }
    const routing::Solution solution = Search(decoded.problem, *context);
    if (!solution.optimal && context->IsCancelled()) {
      cancelled_.Increment();
      return runtime::ErrorStatus(grpc::CANCELLED, "CANCELLED", "the caller stopped waiting");
    }
    (solution.optimal ? proved_ : unproved_).Increment();
    *response->mutable_solution() = wire::EncodeRouteSolution(solution);
    return grpc::Status::OK;
  });
}

routing::Solution OptimiserService::Search(const routing::RouteProblem& problem,
                                           const grpc::ServerContext& call) {
  const Clock::time_point start = Clock::now();
  const Clock::time_point end = start + TimeToSearch(call, max_solve_time_);
  Clock::time_point last_check = start;
  const auto should_stop = [&] {
    const Clock::time_point now = Clock::now();
    if (now >= end) return true;
    if (now - last_check < kBetweenCancellationChecks) return false;
    last_check = now;
    return draining_ || call.IsCancelled();
  };

  searching_.Increment();
  const absl::Cleanup measure = [&] {
    searching_.Decrement();
    solve_seconds_.Observe(std::chrono::duration<double>(Clock::now() - start).count());
  };
  return routing::Solve(problem, {.should_stop = should_stop});
}

}  // namespace railhead::optimiser
