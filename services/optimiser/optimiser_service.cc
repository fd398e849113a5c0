#include "services/optimiser/optimiser_service.h"

#include <algorithm>

#include "services/optimiser/batch_call.h"
#include "services/runtime/service_key.h"
#include "services/runtime/status.h"

namespace railhead::optimiser {
namespace {

// Enough to keep every worker busy, and never so many that a batch alone overfills the queue.
int BatchWindow(const PoolLimits& limits) {
  return std::min(std::max(16, 2 * limits.threads), limits.capacity);
}

class SingleCall final : public grpc::ServerUnaryReactor {
 public:
  SingleCall(SearchPool& pool, std::shared_ptr<Caller> caller)
      : pool_(pool), caller_(std::move(caller)) {}

 private:
  void OnCancel() override { pool_.Cancel(*caller_); }
  void OnDone() override { delete this; }

  SearchPool& pool_;
  const std::shared_ptr<Caller> caller_;
};

}  // namespace

OptimiserService::OptimiserService(prometheus::Registry& registry, const PoolLimits& limits,
                                   int max_batches, std::string service_key)
    : metrics_(registry),
      pool_(limits, metrics_),
      batch_window_(BatchWindow(limits)),
      max_batches_(max_batches),
      service_key_(std::move(service_key)) {}

grpc::ServerUnaryReactor* OptimiserService::Solve(grpc::CallbackServerContext* context,
                                                  const v1::SolveRequest* request,
                                                  v1::SolveResponse* response) {
  if (const grpc::Status admitted = runtime::CheckServiceKey(*context, service_key_);
      !admitted.ok()) {
    grpc::ServerUnaryReactor* refusal = context->DefaultReactor();
    refusal->Finish(admitted);
    return refusal;
  }
  const auto caller = std::make_shared<Caller>(context->deadline());
  auto* call = new SingleCall(pool_, caller);
  pool_.Submit(request->has_problem() ? &request->problem() : nullptr, caller,
               [call, response](const grpc::Status& status, v1::RouteSolution solution) {
                 *response->mutable_solution() = std::move(solution);
                 call->Finish(status);
               });
  return call;
}

grpc::ServerBidiReactor<v1::SolveBatchRequest, v1::SolveBatchResponse>*
OptimiserService::SolveBatch(grpc::CallbackServerContext* context) {
  const auto batch =
      std::make_shared<BatchCall>(pool_, std::make_shared<Caller>(context->deadline()),
                                  batch_window_, [this](BatchCall* done) { Forget(done); });
  const grpc::Status admitted = runtime::CheckServiceKey(*context, service_key_);
  const std::lock_guard lock(mutex_);
  if (!admitted.ok()) {
    batch->Close(admitted);
  } else if (draining_) {
    batch->Close(ShuttingDown());
  } else if (std::ssize(batches_) >= max_batches_) {
    batch->Close(runtime::ErrorStatus(
        grpc::RESOURCE_EXHAUSTED, "TOO_MANY_BATCHES",
        "this replica holds at most " + std::to_string(max_batches_) + " streams; try again"));
  } else {
    batch->Start();
  }
  batches_.emplace(batch.get(), batch);
  metrics_.batches.Set(static_cast<double>(batches_.size()));
  return batch.get();
}

void OptimiserService::Forget(BatchCall* batch) {
  const std::lock_guard lock(mutex_);
  batches_.erase(batch);
  metrics_.batches.Set(static_cast<double>(batches_.size()));
}

void OptimiserService::Drain() {
  {
    const std::lock_guard lock(mutex_);
    draining_ = true;
    for (const auto& [key, batch] : batches_) batch->Close(ShuttingDown());
  }
  pool_.Drain();
}

}  // namespace railhead::optimiser
