#include "services/runtime/call_log.h"

#include <grpcpp/server_context.h>

#include <atomic>

#include "services/runtime/log.h"
#include "services/runtime/request_trace.h"
#include "services/runtime/status.h"

namespace railhead::runtime {
namespace {

namespace rpc = grpc::experimental;
using Clock = std::chrono::steady_clock;
using Hook = rpc::InterceptionHookPoints;

constexpr std::chrono::seconds kSlow{1};
constexpr std::size_t kMaxMethodBytes = 100;

std::atomic<bool> log_every_call = false;

bool IsOurFault(const EndedCall& call) {
  const grpc::StatusCode code = call.status.error_code();
  // Streams end so whenever a service stops.
  if (code == grpc::UNAVAILABLE) return !call.streams;
  return code == grpc::INTERNAL || code == grpc::DATA_LOSS;
}

class CallTracer final : public rpc::Interceptor {
 public:
  explicit CallTracer(rpc::ServerRpcInfo& call)
      : call_(call),
        // Only a blocking handler has its thread to itself.
        blocks_(dynamic_cast<grpc::ServerContext*>(call.server_context()) != nullptr) {}

  void Intercept(rpc::InterceptorBatchMethods* batch) override {
    if (batch->QueryInterceptionHookPoint(Hook::POST_RECV_INITIAL_METADATA)) {
      Begin(*batch->GetRecvInitialMetadata());
    }
    if (batch->QueryInterceptionHookPoint(Hook::PRE_SEND_STATUS) && !trace_.empty()) End(*batch);
    batch->Proceed();
  }

 private:
  void Begin(const std::multimap<grpc::string_ref, grpc::string_ref>& headers) {
    const auto given = headers.find(kTraceHeader);
    trace_ = TraceFrom(given == headers.end()
                           ? std::string_view()
                           : std::string_view(given->second.data(), given->second.size()));
    if (blocks_) SetCurrentTrace(trace_);
  }

  void End(rpc::InterceptorBatchMethods& batch) {
    const grpc::Status status = batch.GetSendStatus();
    if (!status.ok()) batch.GetSendTrailingMetadata()->emplace(kTraceHeader, trace_);
    if (blocks_) SetCurrentTrace({});
    LogCall({.method = call_.method(),
             .trace = trace_,
             .status = status,
             .streams = call_.type() != rpc::ServerRpcInfo::Type::UNARY,
             .start = start_});
  }

  rpc::ServerRpcInfo& call_;
  const bool blocks_;
  const Clock::time_point start_ = Clock::now();
  std::string trace_;
};

class CallTracers final : public rpc::ServerInterceptorFactoryInterface {
 public:
  rpc::Interceptor* CreateServerInterceptor(rpc::ServerRpcInfo* call) override {
    return new CallTracer(*call);
  }
};

}  // namespace

void LogCall(const EndedCall& call) {
  const auto took =
      std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - call.start);
  const bool notable = IsOurFault(call) || (!call.streams && took >= kSlow);
  if (!notable && !log_every_call) return;
  const TraceScope scope(call.trace);
  (notable ? LogWarning : LogInfo)("call", {{"method", call.method.substr(0, kMaxMethodBytes)},
                                            {"code", CodeName(call.status.error_code())},
                                            {"cause", call.status.error_message()},
                                            {"ms", took.count()}});
}

void LogEveryCall() { log_every_call = true; }

std::unique_ptr<rpc::ServerInterceptorFactoryInterface> TraceCalls() {
  return std::make_unique<CallTracers>();
}

}  // namespace railhead::runtime
