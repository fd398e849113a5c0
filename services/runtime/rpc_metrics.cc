#include "services/runtime/rpc_metrics.h"

#include <google/protobuf/descriptor.h>
#include <prometheus/counter.h>
#include <prometheus/histogram.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "services/runtime/status.h"

namespace railhead::runtime {
namespace {

namespace rpc = grpc::experimental;
using Clock = std::chrono::steady_clock;

// Finding a series by its labels costs as much as the rest of a small call, so they are kept.
class Series {
 public:
  explicit Series(prometheus::Registry& metrics)
      : requests_(prometheus::BuildCounter()
                      .Name("railhead_rpc_requests_total")
                      .Help("Calls answered, by method and status code.")
                      .Register(metrics)),
        durations_(prometheus::BuildHistogram()
                       .Name("railhead_rpc_duration_seconds")
                       .Help("Time taken to answer a call that is not a stream.")
                       .Register(metrics)) {}

  void Record(std::string_view method, grpc::StatusCode code, std::optional<Clock::duration> took) {
    static const prometheus::Histogram::BucketBoundaries kSeconds = {
        0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
        0.05,   0.1,     0.25,   0.5,   1,      2.5,   10};
    const std::lock_guard lock(mutex_);
    auto found = by_method_.find(method);
    if (found == by_method_.end()) found = by_method_.emplace(method, OfMethod()).first;
    auto& [name, series] = *found;
    prometheus::Counter*& requests = series.requests[code];
    if (requests == nullptr) {
      requests = &requests_.Add({{"method", name}, {"code", std::string(CodeName(code))}});
    }
    requests->Increment();
    if (!took) return;
    if (series.durations == nullptr)
      series.durations = &durations_.Add({{"method", name}}, kSeconds);
    series.durations->Observe(std::chrono::duration<double>(*took).count());
  }

 private:
  struct OfMethod {
    std::map<grpc::StatusCode, prometheus::Counter*> requests;
    prometheus::Histogram* durations = nullptr;
  };

  prometheus::Family<prometheus::Counter>& requests_;
  prometheus::Family<prometheus::Histogram>& durations_;
  std::mutex mutex_;
  std::map<std::string, OfMethod, std::less<>> by_method_;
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
  CallMeter(Series& series, const rpc::ServerRpcInfo& call)
      : series_(series),
        method_(call.method() + 1),
        unary_(call.type() == rpc::ServerRpcInfo::Type::UNARY) {}

  void Intercept(rpc::InterceptorBatchMethods* batch) override {
    if (batch->QueryInterceptionHookPoint(rpc::InterceptionHookPoints::PRE_SEND_STATUS)) {
      // A stream lasts as long as its client likes, which says nothing about the service.
      series_.Record(method_, batch->GetSendStatus().error_code(),
                     unary_ ? std::optional(Clock::now() - start_) : std::nullopt);
    }
    batch->Proceed();
  }

 private:
  Series& series_;
  std::string method_;
  bool unary_;
  Clock::time_point start_ = Clock::now();
};

class CallMeterFactory final : public rpc::ServerInterceptorFactoryInterface {
 public:
  explicit CallMeterFactory(prometheus::Registry& metrics) : series_(metrics) {}

  rpc::Interceptor* CreateServerInterceptor(rpc::ServerRpcInfo* call) override {
    return IsKnown(*call) ? new CallMeter(series_, *call) : nullptr;
  }

 private:
  Series series_;
};

}  // namespace

std::unique_ptr<rpc::ServerInterceptorFactoryInterface> MeasureCalls(
    prometheus::Registry& metrics) {
  return std::make_unique<CallMeterFactory>(metrics);
}

}  // namespace railhead::runtime
