#include "services/runtime/rpc_metrics.h"

#include <google/protobuf/descriptor.h>
#include <prometheus/counter.h>
#include <prometheus/histogram.h>

#include <algorithm>
#include <chrono>
#include <string>

#include "services/runtime/status.h"

namespace railhead::runtime {
namespace {

namespace rpc = grpc::experimental;
using Clock = std::chrono::steady_clock;

struct Families {
  prometheus::Family<prometheus::Counter>& requests;
  prometheus::Family<prometheus::Histogram>& durations;
};

// gRPC presents a method that the server lacks as a two-way stream. Counting those would let
// callers invent labels without bound.
bool IsKnown(const rpc::ServerRpcInfo& call) {
  if (call.type() != rpc::ServerRpcInfo::Type::BIDI_STREAMING) return true;
  std::string name = call.method();
  if (!name.starts_with('/') || std::ranges::count(name, '/') != 2) return false;
  name[name.rfind('/')] = '.';
  return google::protobuf::DescriptorPool::generated_pool()->FindMethodByName(name.substr(1));
}

class CallMeter final : public rpc::Interceptor {
 public:
  CallMeter(Families families, const rpc::ServerRpcInfo& call)
      : families_(families),
        method_(call.method() + 1),
        unary_(call.type() == rpc::ServerRpcInfo::Type::UNARY) {}

  void Intercept(rpc::InterceptorBatchMethods* batch) override {
    if (batch->QueryInterceptionHookPoint(rpc::InterceptionHookPoints::PRE_SEND_STATUS)) {
      Record(batch->GetSendStatus().error_code());
    }
    batch->Proceed();
  }

 private:
  void Record(grpc::StatusCode code) {
    families_.requests.Add({{"method", method_}, {"code", std::string(CodeName(code))}})
        .Increment();
    // A stream lasts as long as its client likes, which says nothing about the service.
    if (!unary_) return;
    static const prometheus::Histogram::BucketBoundaries kSeconds = {
        0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
        0.05,   0.1,     0.25,   0.5,   1,      2.5,   10};
    families_.durations.Add({{"method", method_}}, kSeconds)
        .Observe(std::chrono::duration<double>(Clock::now() - start_).count());
  }

  Families families_;
  std::string method_;
  bool unary_;
  Clock::time_point start_ = Clock::now();
};

class CallMeterFactory final : public rpc::ServerInterceptorFactoryInterface {
 public:
  explicit CallMeterFactory(Families families) : families_(families) {}

  rpc::Interceptor* CreateServerInterceptor(rpc::ServerRpcInfo* call) override {
    return IsKnown(*call) ? new CallMeter(families_, *call) : nullptr;
  }

 private:
  Families families_;
};

}  // namespace

std::unique_ptr<rpc::ServerInterceptorFactoryInterface> MeasureCalls(
    prometheus::Registry& metrics) {
  return std::make_unique<CallMeterFactory>(Families{
      .requests = prometheus::BuildCounter()
                      .Name("railhead_rpc_requests_total")
                      .Help("Calls answered, by method and status code.")
                      .Register(metrics),
      .durations = prometheus::BuildHistogram()
                       .Name("railhead_rpc_duration_seconds")
                       .Help("Time taken to answer a call that is not a stream.")
                       .Register(metrics),
  });
}

}  // namespace railhead::runtime
