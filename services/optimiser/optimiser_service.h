#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/optimiser/optimiser_metrics.h"
#include "services/optimiser/search_pool.h"

namespace railhead::optimiser {

class BatchCall;

// The RPC handlers. None blocks, so a call that waits holds no thread.
class OptimiserService final : public v1::OptimiserService::CallbackService {
 public:
  // The registry must outlive this.
  OptimiserService(prometheus::Registry& registry, const PoolLimits& limits, int max_batches,
                   std::string service_key);

  grpc::ServerUnaryReactor* Solve(grpc::CallbackServerContext* context,
                                  const v1::SolveRequest* request,
                                  v1::SolveResponse* response) override;
  grpc::ServerBidiReactor<v1::SolveBatchRequest, v1::SolveBatchResponse>* SolveBatch(
      grpc::CallbackServerContext* context) override;

  // Ends every call promptly. Call it just before the server stops.
  void Drain();

 private:
  void Forget(BatchCall* batch);

  OptimiserMetrics metrics_;
  SearchPool pool_;
  const int batch_window_;
  const int max_batches_;
  const std::string service_key_;

  std::mutex mutex_;
  std::map<BatchCall*, std::shared_ptr<BatchCall>> batches_;
  bool draining_ = false;
};

}  // namespace railhead::optimiser
