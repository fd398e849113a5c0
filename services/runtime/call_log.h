#pragma once

#include <grpcpp/support/server_interceptor.h>
#include <grpcpp/support/status.h>

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

namespace railhead::runtime {

struct EndedCall {
  std::string_view method;
  const std::string& trace;
  const grpc::Status& status;
  bool streams;
  std::chrono::steady_clock::time_point start;
};

// Writes a line if the service was at fault or slow, or for any call after LogEveryCall.
void LogCall(const EndedCall& call);
void LogEveryCall();

// Gives each call its id (request_trace.h), logs it, and sends the id back with a failure.
std::unique_ptr<grpc::experimental::ServerInterceptorFactoryInterface> TraceCalls();

}  // namespace railhead::runtime
