#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "services/gateway/gateway_metrics.h"
#include "services/gateway/http.h"
#include "services/gateway/methods.h"

namespace grpc {
class Channel;
}

namespace railhead::gateway {

struct CallToForward {
  const Method& method;
  std::string_view message;
  std::string trace;  // See request_trace.h.
  // Printable ASCII only: gRPC aborts the process on anything else.
  std::map<std::string, std::string> metadata;
  std::optional<std::chrono::milliseconds> timeout;
};

// Starts the call and returns. Its answer goes to `reply` as gRPC-Web, a stream's no faster than
// the client reads it. It is cancelled if the client leaves.
void Forward(const std::shared_ptr<grpc::Channel>& channel, const CallToForward& call,
             std::shared_ptr<HttpReply> reply, GatewayMetrics& metrics);

}  // namespace railhead::gateway
