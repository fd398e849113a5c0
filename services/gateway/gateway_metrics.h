#pragma once

#include <grpcpp/support/status.h>
#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <chrono>
#include <string>

#include "services/gateway/methods.h"

namespace railhead::gateway {

// Any thread may use it. The registry must outlive it.
class GatewayMetrics {
 public:
  explicit GatewayMetrics(prometheus::Registry& registry);

  void CallBegan(const Method& method);
  void CallEnded(const Method& method, grpc::StatusCode code, std::chrono::duration<double> time);
  void Refused(const std::string& reason);
  void SetConnections(int open) { connections_.Set(open); }

 private:
  prometheus::Family<prometheus::Counter>& calls_;
  prometheus::Family<prometheus::Counter>& refusals_;
  prometheus::Histogram& durations_;
  prometheus::Gauge& connections_;
  prometheus::Gauge& streams_;
};

}  // namespace railhead::gateway
