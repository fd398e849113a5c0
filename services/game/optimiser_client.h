#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/routing/problem.h"

namespace grpc {
class Channel;
}

namespace railhead::game {

// Calls the optimiser's replicas. It turns to the next if one is full, and does not check their
// answers. Both calls throw a StatusError with UNAVAILABLE if no replica answers by the deadline.
// Safe to use from any thread.
class OptimiserClient {
 public:
  using Deadline = std::chrono::system_clock::time_point;

  OptimiserClient(const std::string& address, const std::string& service_key);

  routing::Solution Solve(const routing::RouteProblem& problem, Deadline deadline) const;

  // Sends them on one stream. If that breaks, the rest go on another.
  std::vector<routing::Solution> SolveAll(std::span<const routing::RouteProblem> problems,
                                          Deadline deadline) const;

 private:
  std::shared_ptr<grpc::Channel> channel_;
};

}  // namespace railhead::game
