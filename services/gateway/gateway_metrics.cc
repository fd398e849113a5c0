#include "services/gateway/gateway_metrics.h"

#include "services/runtime/status.h"

namespace railhead::gateway {

GatewayMetrics::GatewayMetrics(prometheus::Registry& registry)
    : calls_(prometheus::BuildCounter()
                 .Name("railhead_gateway_calls_total")
                 .Help("Calls passed on to a service, by method and status code.")
                 .Register(registry)),
      refusals_(prometheus::BuildCounter()
                    .Name("railhead_gateway_refusals_total")
                    .Help("Requests that the gateway itself refused, by reason.")
                    .Register(registry)),
      durations_(prometheus::BuildHistogram()
                     .Name("railhead_gateway_call_duration_seconds")
                     .Help("Time that a service took over a call that is not a stream.")
                     .Register(registry)
                     .Add({}, prometheus::Histogram::BucketBoundaries{0.001, 0.0025, 0.005, 0.01,
                                                                      0.025, 0.1, 0.25, 1, 10})),
      connections_(prometheus::BuildGauge()
                       .Name("railhead_gateway_connections")
                       .Help("Open HTTP connections.")
                       .Register(registry)
                       .Add({})),
      streams_(prometheus::BuildGauge()
                   .Name("railhead_gateway_streams")
                   .Help("Open streams: one for each tab that shows a game.")
                   .Register(registry)
                   .Add({})) {}

void GatewayMetrics::CallBegan(const Method& method) {
  if (method.streams) streams_.Increment();
}

void GatewayMetrics::CallEnded(const Method& method, grpc::StatusCode code,
                               std::chrono::duration<double> time) {
  calls_
      .Add({{"method", std::string(method.path.substr(1))},
            {"code", std::string(runtime::CodeName(code))}})
      .Increment();
  if (method.streams) {
    streams_.Decrement();
  } else {
    durations_.Observe(time.count());
  }
}

void GatewayMetrics::Refused(const std::string& reason) {
  refusals_.Add({{"reason", reason}}).Increment();
}

}  // namespace railhead::gateway
