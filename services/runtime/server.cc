#include "services/runtime/server.h"

#include <absl/strings/numbers.h>
#include <arpa/inet.h>
#include <fmt/core.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>
#include <prometheus/exposer.h>

#include <filesystem>
#include <mutex>
#include <stdexcept>

#include "services/runtime/addresses.h"
#include "services/runtime/log.h"
#include "services/runtime/rpc_metrics.h"

namespace railhead::runtime {
namespace {

std::string HostOf(const std::string& address) { return address.substr(0, address.rfind(':')); }

bool IsLoopback(const std::string& host) {
  in_addr ipv4{};
  if (inet_pton(AF_INET, host.c_str(), &ipv4) == 1) return ntohl(ipv4.s_addr) >> 24 == 127;
  return host == "localhost" || host == "[::1]";
}

void CheckAddress(const std::string& address, const ServerOptions& options) {
  const std::size_t colon = address.rfind(':');
  std::uint32_t port = 0;
  if (colon == std::string::npos || colon == 0 ||
      !absl::SimpleAtoi(address.substr(colon + 1), &port) || port > 65535) {
    throw std::runtime_error(fmt::format("'{}' is not an address of the form HOST:PORT", address));
  }
  if (!options.allow_insecure_remote && !IsLoopback(HostOf(address))) {
    throw std::runtime_error(
        fmt::format("{} is not a loopback address, and calls are not encrypted; "
                    "pass --allow-insecure-remote to listen there",
                    address));
  }
}

std::runtime_error CannotListen(const std::string& address) {
  return std::runtime_error(fmt::format(
      "cannot listen on {}: the port is busy, or the address is not this machine's", address));
}

void EnableHealthAndReflection() {
  static std::once_flag once;
  std::call_once(once, [] {
    grpc::EnableDefaultHealthCheckService(true);
    grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  });
}

}  // namespace

Server::Server(ServerOptions options, const std::vector<grpc::Service*>& services,
               std::shared_ptr<prometheus::Registry> metrics)
    : options_(std::move(options)), metrics_(std::move(metrics)) {
  CheckAddress(options_.listen, options_);
  CheckAddress(options_.metrics, options_);
  StartMetrics();
  StartRpc(services);
  if (!options_.ready_file.empty()) {
    WriteAddressFile(options_.ready_file, {{"listen", address()}, {"metrics", metrics_address()}});
  }
  LogInfo("serving", {{"listen", address()}, {"metrics", metrics_address()}});
}

Server::~Server() { Stop(); }

void Server::StartMetrics() {
  try {
    exposer_ = std::make_unique<prometheus::Exposer>(options_.metrics);
  } catch (const std::exception&) {
    throw CannotListen(options_.metrics);
  }
  exposer_->RegisterCollectable(metrics_);
  options_.metrics =
      fmt::format("{}:{}", HostOf(options_.metrics), exposer_->GetListeningPorts().front());
}

void Server::StartRpc(const std::vector<grpc::Service*>& services) {
  EnableHealthAndReflection();
  grpc::ServerBuilder builder;
  int port = 0;
  builder.AddListeningPort(options_.listen, grpc::InsecureServerCredentials(), &port);
  // Otherwise two servers silently share a port.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.SetMaxReceiveMessageSize(options_.max_request_bytes);
  // Frees the streams of clients that vanished.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, 60'000);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  // Below the clients' keepalive time, or their quiet streams die of "too_many_pings".
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, 500);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  if (const auto age = static_cast<int>(options_.max_connection_age.count()); age > 0) {
    builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_AGE_MS, age);
  }
  for (grpc::Service* service : services) builder.RegisterService(service);

  std::vector<std::unique_ptr<grpc::experimental::ServerInterceptorFactoryInterface>> interceptors;
  interceptors.push_back(MeasureCalls(*metrics_));
  builder.experimental().SetInterceptorCreators(std::move(interceptors));

  server_ = builder.BuildAndStart();
  if (server_ == nullptr) throw CannotListen(options_.listen);
  options_.listen = fmt::format("{}:{}", HostOf(options_.listen), port);
}

void Server::Stop() {
  if (server_ == nullptr) return;
  std::error_code already_gone;
  if (!options_.ready_file.empty()) std::filesystem::remove(options_.ready_file, already_gone);
  server_->GetHealthCheckService()->Shutdown();
  server_->Shutdown(std::chrono::system_clock::now() + options_.grace);
  server_.reset();
  exposer_.reset();
}

}  // namespace railhead::runtime
