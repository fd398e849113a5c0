#pragma once

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <atomic>
#include <chrono>

#include "engine/routing/problem.h"
#include "railhead/v1/optimiser.grpc.pb.h"

namespace railhead::optimiser {

class OptimiserService final : public v1::OptimiserService::Service {
 public:
  // No search outlasts `max_solve_time`, whatever its deadline, and a call that finds
  // `max_searches` under way is refused. The registry must outlive this.
  OptimiserService(prometheus::Registry& metrics, std::chrono::milliseconds max_solve_time,
                   int max_searches);

  grpc::Status Solve(grpc::ServerContext* context, const v1::SolveRequest* request,
                     v1::SolveResponse* response) override;

  // From now on, long searches answer at once with what they have. Safe to call from any thread.
  void Drain() { draining_ = true; }

 private:
  routing::Solution Search(const routing::RouteProblem& problem, const grpc::ServerContext& call);

  const std::chrono::milliseconds max_solve_time_;
  const int max_searches_;
  std::atomic<int> calls_ = 0;
  std::atomic<bool> draining_ = false;

  prometheus::Family<prometheus::Counter>& solves_;
  prometheus::Counter& proved_;
  prometheus::Counter& unproved_;
  prometheus::Counter& cancelled_;
  prometheus::Gauge& searching_;
  prometheus::Histogram& solve_seconds_;
};

}  // namespace railhead::optimiser
