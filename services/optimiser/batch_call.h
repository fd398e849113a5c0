#pragma once

#include <grpcpp/support/server_callback.h>

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "services/optimiser/search_pool.h"

namespace railhead::optimiser {

// One SolveBatch stream. It reads only while fewer than `window` of its requests lack a written
// response, so neither a long batch nor a slow reader can fill the queue or the memory.
class BatchCall final
    : public grpc::ServerBidiReactor<v1::SolveBatchRequest, v1::SolveBatchResponse>,
      public std::enable_shared_from_this<BatchCall> {
 public:
  // Its owner must keep it until gRPC has let go, which `on_done` tells.
  BatchCall(SearchPool& pool, std::shared_ptr<Caller> caller, int window,
            std::function<void(BatchCall*)> on_done)
      : pool_(pool), caller_(std::move(caller)), window_(window), on_done_(std::move(on_done)) {}

  void Start();
  // Reads no more, and ends with this status once all that it has read is answered.
  void Close(const grpc::Status& status);

 private:
  void OnReadDone(bool ok) override;
  void OnWriteDone(bool ok) override;
  void OnCancel() override;
  void OnDone() override;

  void Respond(v1::SolveBatchResponse response);
  // Starts whatever can be started. With the mutex held.
  void Proceed();

  SearchPool& pool_;
  const std::shared_ptr<Caller> caller_;
  const int window_;
  const std::function<void(BatchCall*)> on_done_;
  v1::SolveBatchRequest request_;

  std::mutex mutex_;
  std::deque<v1::SolveBatchResponse> unwritten_;
  int searching_ = 0;
  bool reading_ = false;
  bool writing_ = false;
  bool broken_ = false;  // nothing more can be written
  bool finished_ = false;
  std::optional<grpc::Status> ending_;
};

}  // namespace railhead::optimiser
