#pragma once

#include <grpcpp/support/status.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/routing/problem.h"
#include "railhead/v1/optimiser.pb.h"
#include "services/optimiser/answer_cache.h"

namespace railhead::optimiser {

struct OptimiserMetrics;

struct PoolLimits {
  int threads = 1;
  int capacity = 1;  // searches that run or wait
  std::chrono::milliseconds max_solve_time{0};
  std::size_t cache_bytes = 0;
};

// The call on whose behalf searches run.
class Caller {
 public:
  explicit Caller(std::chrono::system_clock::time_point deadline);

 private:
  friend class SearchPool;

  const std::chrono::steady_clock::time_point answer_by_;
  std::atomic<bool> gone_ = false;
};

// Answers problems from a cache, or else in their order of arrival on a fixed number of threads.
// Safe to use from any thread.
class SearchPool {
 public:
  // The solution is empty unless the status is OK.
  using Reply = std::function<void(const grpc::Status&, v1::RouteSolution)>;

  SearchPool(const PoolLimits& limits, OptimiserMetrics& metrics);
  ~SearchPool();

  // Replies once, on any thread and perhaps before it returns. It holds no lock meanwhile. The
  // problem is null if the request has none, and need not outlive the call.
  void Submit(const v1::RouteProblem* problem, std::shared_ptr<Caller> caller, Reply reply);

  // Stops the caller's searches, waiting or running. They reply CANCELLED.
  void Cancel(Caller& caller);

  // Running searches reply at once with what they have. The rest, and any later ones, reply
  // UNAVAILABLE, so that they go to another replica.
  void Drain();

 private:
  struct Search {
    routing::RouteProblem problem;
    std::string cache_key;
    std::shared_ptr<Caller> caller;
    Reply reply;
    std::chrono::steady_clock::time_point arrival;
  };

  // Moves from the search only if it gives OK.
  grpc::Status Enqueue(Search& search);
  void Work();
  grpc::Status Run(Search& search, int threads, v1::RouteSolution& answer);
  // With the mutex held.
  void ReportLoad();

  const PoolLimits limits_;
  OptimiserMetrics& metrics_;
  AnswerCache cache_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::list<Search> queue_;
  int running_ = 0;
  int lent_threads_ = 0;
  std::atomic<bool> draining_ = false;
  std::vector<std::jthread> workers_;
};

// UNAVAILABLE with the reason SHUTTING_DOWN.
grpc::Status ShuttingDown();

}  // namespace railhead::optimiser
