#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>

#include "services/gateway/client_files.h"
#include "services/gateway/gateway_metrics.h"
#include "services/gateway/http.h"
#include "services/runtime/rate_limiter.h"

namespace grpc {
class Channel;
}

namespace railhead::gateway {

struct GatewayOptions {
  std::map<std::string, std::string> backends;  // Addresses by Method::backend.
  std::string client_folder;
  // Shows the services that the gateway's word for a client's address is good.
  std::string service_key;
  int proxies = 0;
  runtime::Rate rate;                                                  // For each network.
  std::chrono::milliseconds max_call_time = std::chrono::seconds(60);  // Streams have none.
};

// Decides what becomes of each request: a file, a call to a service, or a refusal.
class Gateway final : public HttpHandler {
 public:
  Gateway(GatewayOptions options, prometheus::Registry& registry, runtime::WallClock clock);

  std::optional<HttpResponse> Screen(const HttpRequest& head) override;
  void Handle(HttpRequest request, std::shared_ptr<HttpReply> reply) override;
  HttpResponse Explain(const HttpRequest& head, HttpFault fault) override;
  void CountConnections(int open) override { metrics_.SetConnections(open); }

 private:
  struct Refusal {
    unsigned http_status;
    grpc::StatusCode code;
    std::string reason;
    std::string message;
  };

  static Refusal RefusalFor(HttpFault fault);
  static std::optional<Refusal> CheckCall(const HttpRequest& head);
  // A call is refused in gRPC-Web, and anything else in plain text.
  HttpResponse Refuse(const HttpRequest& head, const Refusal& refusal);

  const GatewayOptions options_;
  const ClientFiles files_;
  GatewayMetrics metrics_;
  runtime::RateLimiter limiter_;
  std::map<std::string, std::shared_ptr<grpc::Channel>, std::less<>> channels_;
};

}  // namespace railhead::gateway
