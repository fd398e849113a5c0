#pragma once

#include <grpcpp/support/server_interceptor.h>
#include <prometheus/registry.h>

#include <memory>

namespace railhead::runtime {

// Counts and times every call that a server answers, as railhead_rpc_requests_total and
// railhead_rpc_duration_seconds. The registry must outlive the server.
std::unique_ptr<grpc::experimental::ServerInterceptorFactoryInterface> MeasureCalls(
    prometheus::Registry& metrics);

}  // namespace railhead::runtime
