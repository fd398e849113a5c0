#include "services/optimiser/search_pool.h"

#include <algorithm>

#include "engine/routing/solver.h"
#include "services/optimiser/optimiser_metrics.h"
#include "services/runtime/guard.h"
#include "services/runtime/status.h"
#include "services/wire/route_problem.h"

namespace railhead::optimiser {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::nanoseconds;

// A fifth of the caller's time, up to this, is kept for the answer's way back.
constexpr std::chrono::milliseconds kLongestWayBack{500};
// Stands for "no deadline", whose own value would overflow.
constexpr std::chrono::years kLongestCall{10};

Clock::time_point TimeToAnswer(std::chrono::system_clock::time_point deadline) {
  const nanoseconds left =
      std::min<nanoseconds>(deadline - std::chrono::system_clock::now(), kLongestCall);
  return Clock::now() + left - std::min<nanoseconds>(left / 5, kLongestWayBack);
}

double SecondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

grpc::Status Cancelled() {
  return runtime::ErrorStatus(grpc::CANCELLED, "CANCELLED", "the caller stopped waiting");
}

}  // namespace

grpc::Status ShuttingDown() {
  return runtime::ErrorStatus(grpc::UNAVAILABLE, "SHUTTING_DOWN",
                              "this replica is shutting down; try again");
}

Caller::Caller(std::chrono::system_clock::time_point deadline)
    : answer_by_(TimeToAnswer(deadline)) {}

SearchPool::SearchPool(const PoolLimits& limits, OptimiserMetrics& metrics)
    : limits_(limits), metrics_(metrics), cache_(limits.cache_bytes) {
  metrics_.threads.Set(limits.threads);
  try {
    for (int worker = 0; worker < limits.threads; ++worker) {
      workers_.emplace_back([this] { Work(); });
    }
  } catch (...) {
    Drain();
    throw;
  }
}

SearchPool::~SearchPool() { Drain(); }

void SearchPool::Submit(const v1::RouteProblem* problem, std::shared_ptr<Caller> caller,
                        Reply reply) {
  Search search{.caller = std::move(caller), .reply = std::move(reply), .arrival = Clock::now()};
  if (problem != nullptr && cache_.enabled()) {
    search.cache_key = problem->SerializeAsString();
    const std::optional<std::string> cached = cache_.Find(search.cache_key);
    (cached ? metrics_.cache_hits : metrics_.cache_misses).Increment();
    if (v1::RouteSolution answer; cached && answer.ParseFromString(*cached)) {
      return search.reply(grpc::Status::OK, std::move(answer));
    }
  }
  wire::DecodedRouteProblem decoded =
      problem != nullptr ? wire::DecodeRouteProblem(*problem)
                         : wire::DecodedRouteProblem{.fault = "the request has no problem"};
  if (decoded.fault) {
    metrics_.malformed.Increment();
    return search.reply(
        runtime::ErrorStatus(grpc::INVALID_ARGUMENT, "INVALID_PROBLEM", *decoded.fault, "problem"),
        {});
  }
  search.problem = std::move(decoded.problem);
  if (const grpc::Status refused = Enqueue(search); !refused.ok()) return search.reply(refused, {});
  wake_.notify_one();
}

grpc::Status SearchPool::Enqueue(Search& search) {
  const std::lock_guard lock(mutex_);
  if (draining_) return ShuttingDown();
  if (search.caller->gone_) return Cancelled();
  if (running_ + std::ssize(queue_) >= limits_.capacity) {
    metrics_.queue_full.Increment();
    return runtime::ErrorStatus(grpc::RESOURCE_EXHAUSTED, "TOO_MANY_SEARCHES",
                                "this replica holds at most " + std::to_string(limits_.capacity) +
                                    " searches, running or waiting; try again");
  }
  queue_.push_back(std::move(search));
  ReportLoad();
  return grpc::Status::OK;
}

void SearchPool::Cancel(Caller& caller) {
  std::list<Search> dropped;
  {
    const std::lock_guard lock(mutex_);
    caller.gone_ = true;
    for (auto next = queue_.begin(); next != queue_.end();) {
      const auto search = next++;
      if (search->caller.get() == &caller) dropped.splice(dropped.end(), queue_, search);
    }
    ReportLoad();
  }
  metrics_.cancelled.Increment(static_cast<double>(dropped.size()));
  for (const Search& search : dropped) search.reply(Cancelled(), {});
}

void SearchPool::Drain() {
  std::list<Search> dropped;
  {
    const std::lock_guard lock(mutex_);
    draining_ = true;
    dropped.swap(queue_);
    ReportLoad();
  }
  wake_.notify_all();
  for (const Search& search : dropped) search.reply(ShuttingDown(), {});
}

void SearchPool::Work() {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return draining_ || !queue_.empty(); });
    if (draining_) return;
    Search search = std::move(queue_.front());
    queue_.pop_front();
    ++running_;
    // A long search may use the cores that are idle as it starts. Each is lent only once.
    const int borrowed =
        std::max(0, limits_.threads - running_ - lent_threads_ - static_cast<int>(queue_.size()));
    lent_threads_ += borrowed;
    ReportLoad();
    lock.unlock();

    v1::RouteSolution answer;
    const grpc::Status status = runtime::Guard([&] { return Run(search, 1 + borrowed, answer); });

    // Before the reply, so that a caller who sends one problem after another always finds room.
    lock.lock();
    --running_;
    lent_threads_ -= borrowed;
    ReportLoad();
    lock.unlock();
    search.reply(status, std::move(answer));
  }
}

grpc::Status SearchPool::Run(Search& search, int threads, v1::RouteSolution& answer) {
  metrics_.wait_seconds.Observe(SecondsSince(search.arrival));
  const Caller& caller = *search.caller;
  const Clock::time_point start = Clock::now();
  const Clock::time_point end = std::min(caller.answer_by_, start + limits_.max_solve_time);
  const routing::Solution solution = routing::Solve(
      search.problem,
      {.should_stop = [&] { return caller.gone_ || draining_ || Clock::now() >= end; },
       .threads = threads});
  metrics_.solve_seconds.Observe(SecondsSince(start));
  if (!solution.optimal && caller.gone_) {
    metrics_.cancelled.Increment();
    return Cancelled();
  }
  (solution.optimal ? metrics_.proved : metrics_.unproved).Increment();
  answer = wire::EncodeRouteSolution(solution);
  if (solution.optimal && cache_.enabled()) {
    cache_.Add(std::move(search.cache_key), answer.SerializeAsString());
    metrics_.cache_bytes.Set(static_cast<double>(cache_.bytes()));
  }
  return grpc::Status::OK;
}

void SearchPool::ReportLoad() {
  metrics_.running.Set(running_);
  metrics_.queued.Set(static_cast<double>(queue_.size()));
}

}  // namespace railhead::optimiser
