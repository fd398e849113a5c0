#include "services/runtime/channel.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/synchronization/mutex.h>
#include <arpa/inet.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/support/client_interceptor.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "services/runtime/bare_channel.h"
#include "services/runtime/message_limit.h"
#include "services/runtime/request_trace.h"
#include "services/runtime/tls.h"

namespace railhead::runtime {
namespace {

// A server that stops answers CANCELLED to calls that have no thread yet. A call that its own
// caller cancels is never retried.
constexpr char kServiceConfig[] = R"({
  "loadBalancingConfig": [{"round_robin": {}}],
  "healthCheckConfig": {"serviceName": ""},
  "methodConfig": [{
    "name": [{}],
    "retryPolicy": {
      "maxAttempts": 4,
      "initialBackoff": "0.1s",
      "maxBackoff": "1s",
      "backoffMultiplier": 3,
      "retryableStatusCodes": ["UNAVAILABLE", "CANCELLED"]
    }
  }]
})";

// gRPC does not retry a call that has sent more than this.
constexpr int kRetryBufferBytes = 2 << 20;

bool IsIpAndPort(int family, const std::string& address) {
  const std::size_t colon = address.rfind(':');
  int port = 0;
  if (colon == std::string::npos || !absl::SimpleAtoi(address.substr(colon + 1), &port) ||
      port < 1 || port > 65535) {
    return false;
  }
  std::string host = address.substr(0, colon);
  if (family == AF_INET6) {
    if (!host.starts_with('[') || !host.ends_with(']')) return false;
    host = host.substr(1, host.size() - 2);
  }
  in6_addr parsed{};
  return inet_pton(family, host.c_str(), &parsed) == 1;
}

// In gRPC's own notation, which has lists of numeric addresses only.
std::string TargetOf(const std::string& address) {
  if (address.find(',') == std::string::npos || address.starts_with("ipv4:") ||
      address.starts_with("ipv6:")) {
    return address;
  }
  const std::vector<std::string> replicas = absl::StrSplit(address, ',');
  for (const int family : {AF_INET, AF_INET6}) {
    if (std::ranges::all_of(replicas, [&](const auto& one) { return IsIpAndPort(family, one); })) {
      return (family == AF_INET ? "ipv4:" : "ipv6:") + address;
    }
  }
  throw std::invalid_argument("'" + address +
                              "' is not a list of IP:PORT, all IPv4 or all IPv6; a DNS name must "
                              "stand alone");
}

// gRPC's own call credentials work only over TLS.
class HeaderSender : public grpc::experimental::Interceptor {
 public:
  explicit HeaderSender(std::string authorization) : authorization_(std::move(authorization)) {}

  void Intercept(grpc::experimental::InterceptorBatchMethods* batch) override {
    if (batch->QueryInterceptionHookPoint(
            grpc::experimental::InterceptionHookPoints::PRE_SEND_INITIAL_METADATA)) {
      auto& metadata = *batch->GetSendInitialMetadata();
      const auto add = [&](const char* name, const std::string& value) {
        if (!value.empty() && !metadata.contains(name)) metadata.emplace(name, value);
      };
      add("authorization", authorization_);
      add(kTraceHeader, trace_);
    }
    batch->Proceed();
  }

 private:
  const std::string authorization_;
  const std::string trace_ = CurrentTrace();
};

class HeaderSenders : public grpc::experimental::ClientInterceptorFactoryInterface {
 public:
  explicit HeaderSenders(const std::string& token)
      : authorization_(token.empty() ? "" : "Bearer " + token) {
    // gRPC would abort the program.
    if (!std::ranges::all_of(token, absl::ascii_isgraph)) {
      throw std::invalid_argument("a token has only printable ASCII characters, and no space");
    }
  }

  grpc::experimental::Interceptor* CreateClientInterceptor(
      grpc::experimental::ClientRpcInfo*) override {
    if (authorization_.empty() && CurrentTrace().empty()) return nullptr;
    return new HeaderSender(authorization_);
  }

 private:
  const std::string authorization_;
};

std::shared_ptr<grpc::Channel> Open(const std::string& address, const std::string& bearer_token,
                                    grpc::ChannelArguments arguments) {
  // Debian's Abseil keeps a graph of all gRPC's locks, under one lock of its own.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  arguments.SetMaxReceiveMessageSize(kMaxMessageBytes);
  // The default back-off grows to two minutes, long after a restarted peer is back.
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 1'000);
  // Otherwise a new channel inherits the back-off of an older one to the same address.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  // gRPC would send even loopback calls to the proxy that `http_proxy` names.
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  std::vector<std::unique_ptr<grpc::experimental::ClientInterceptorFactoryInterface>> interceptors;
  interceptors.push_back(std::make_unique<HeaderSenders>(bearer_token));

  const bool encrypted = address.starts_with(kTlsScheme);
  const std::string replicas = address.substr(encrypted ? kTlsScheme.size() : 0);
  if (const std::size_t comma = replicas.find(','); encrypted && comma != std::string::npos) {
    // gRPC checks every replica's certificate against one name.
    arguments.SetSslTargetNameOverride(replicas.substr(0, comma));
  }
  const auto credentials = encrypted
                               ? grpc::SslCredentials({.pem_root_certs = TrustedAuthorities()})
                               : grpc::InsecureChannelCredentials();
  return grpc::experimental::CreateCustomChannelWithInterceptors(
      TargetOf(replicas), credentials, arguments, std::move(interceptors));
}

}  // namespace

std::shared_ptr<grpc::Channel> OpenChannel(const std::string& address,
                                           std::chrono::milliseconds frozen_after) {
  return OpenChannel(address, std::string(), frozen_after);
}

std::shared_ptr<grpc::Channel> OpenChannel(const std::string& address,
                                           const std::string& bearer_token,
                                           std::chrono::milliseconds frozen_after) {
  const auto half_of_silence = static_cast<int>(frozen_after.count() / 2);
  grpc::ChannelArguments arguments;
  arguments.SetServiceConfigJSON(kServiceConfig);
  arguments.SetInt(GRPC_ARG_PER_RPC_RETRY_BUFFER_SIZE, kRetryBufferBytes);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, half_of_silence);
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, half_of_silence);
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  return Open(address, bearer_token, arguments);
}

std::shared_ptr<grpc::Channel> OpenBareChannel(const std::string& address,
                                               const std::string& bearer_token) {
  grpc::ChannelArguments arguments;
  arguments.SetLoadBalancingPolicyName("round_robin");
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  arguments.SetInt(GRPC_ARG_ENABLE_CHANNELZ, 0);
  return Open(address, bearer_token, arguments);
}

std::unique_ptr<grpc::ClientContext> CallWithin(std::chrono::milliseconds timeout) {
  auto context = std::make_unique<grpc::ClientContext>();
  context->set_deadline(std::chrono::system_clock::now() + timeout);
  return context;
}

}  // namespace railhead::runtime
