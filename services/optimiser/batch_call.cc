#include "services/optimiser/batch_call.h"

#include "services/runtime/status.h"

namespace railhead::optimiser {
namespace {

v1::SolveBatchResponse ResponseOf(std::uint64_t id, const grpc::Status& status,
                                  v1::RouteSolution solution) {
  v1::SolveBatchResponse response;
  response.set_id(id);
  if (status.ok()) {
    *response.mutable_solution() = std::move(solution);
    return response;
  }
  v1::SolveBatchResponse::Failure& failure = *response.mutable_failure();
  failure.set_code(status.error_code());
  failure.set_reason(runtime::ReadErrorDetail(status).value_or(v1::ErrorDetail()).reason());
  failure.set_message(status.error_message());
  return response;
}

}  // namespace

void BatchCall::Start() {
  const std::lock_guard lock(mutex_);
  Proceed();
}

void BatchCall::Close(const grpc::Status& status) {
  const std::lock_guard lock(mutex_);
  if (!ending_) ending_ = status;
  Proceed();
}

void BatchCall::OnReadDone(bool ok) {
  if (!ok) return Close(grpc::Status::OK);
  {
    const std::lock_guard lock(mutex_);
    if (ending_) return;
    ++searching_;
  }
  pool_.Submit(request_.has_problem() ? &request_.problem() : nullptr, caller_,
               [self = shared_from_this(), id = request_.id()](const grpc::Status& status,
                                                               v1::RouteSolution solution) {
                 self->Respond(ResponseOf(id, status, std::move(solution)));
               });
  const std::lock_guard lock(mutex_);
  reading_ = false;
  Proceed();
}

void BatchCall::Respond(v1::SolveBatchResponse response) {
  const std::lock_guard lock(mutex_);
  --searching_;
  unwritten_.push_back(std::move(response));
  Proceed();
}

void BatchCall::OnWriteDone(bool ok) {
  const std::lock_guard lock(mutex_);
  writing_ = false;
  unwritten_.pop_front();
  if (!ok) {
    broken_ = true;
    ending_ = grpc::Status::CANCELLED;
  }
  Proceed();
}

void BatchCall::OnCancel() {
  {
    const std::lock_guard lock(mutex_);
    broken_ = true;
    ending_ = grpc::Status::CANCELLED;
    Proceed();
  }
  pool_.Cancel(*caller_);
}

void BatchCall::OnDone() {
  const std::shared_ptr<BatchCall> keep = shared_from_this();
  on_done_(this);
}

void BatchCall::Proceed() {
  if (finished_) return;
  if (!writing_ && broken_) unwritten_.clear();
  if (!writing_ && !unwritten_.empty()) {
    writing_ = true;
    StartWrite(&unwritten_.front());
  }
  const auto unanswered = searching_ + std::ssize(unwritten_);
  if (ending_ && unanswered == 0) {
    finished_ = true;
    Finish(*ending_);
  } else if (!ending_ && !reading_ && unanswered < window_) {
    reading_ = true;
    StartRead(&request_);
  }
}

}  // namespace railhead::optimiser
