#include "services/runtime/server.h"

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <mutex>

#include "services/runtime/call_log.h"
#include "services/runtime/listening.h"
#include "services/runtime/rpc_metrics.h"
#include "services/runtime/tls.h"

namespace railhead::runtime {
namespace {

constexpr int kMostIdleThreads = 256;

void EnableHealthAndReflection() {
  static std::once_flag once;
  std::call_once(once, [] {
    grpc::EnableDefaultHealthCheckService(true);
    grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  });
}

std::shared_ptr<grpc::ServerCredentials> CredentialsFor(const ServerOptions& options) {
  if (options.tls_certificate_file.empty()) return grpc::InsecureServerCredentials();
  const TlsIdentity identity = ReadTlsIdentity(options.tls_certificate_file, options.tls_key_file);
  grpc::SslServerCredentialsOptions tls;
  tls.pem_key_cert_pairs.push_back({identity.key, identity.certificate_chain});
  return grpc::SslServerCredentials(tls);
}

}  // namespace

Server::Server(ServerOptions options, const std::vector<grpc::Service*>& services,
               std::shared_ptr<prometheus::Registry> metrics)
    : options_(std::move(options)), metrics_(std::move(metrics)) {
  CheckAddresses(options_);
  metrics_page_ = std::make_unique<MetricsPage>(options_.metrics, metrics_);
  options_.metrics = metrics_page_->address();
  StartRpc(services);
  ready_ = std::make_unique<Announcement>(options_.ready_file, address(), metrics_address());
}

Server::~Server() { Stop(); }

void Server::StartRpc(const std::vector<grpc::Service*>& services) {
  EnableHealthAndReflection();
  grpc::ServerBuilder builder;
  int port = 0;
  builder.AddListeningPort(options_.listen, CredentialsFor(options_), &port);
  // One more thread waits for the next call.
  builder.SetResourceQuota(grpc::ResourceQuota().SetMaxThreads(options_.max_calls + 1));
  // By default all but two idle threads end, so that nearly every call under load starts one.
  builder.SetSyncServerOption(grpc::ServerBuilder::MAX_POLLERS, kMostIdleThreads);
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
  interceptors.push_back(TraceCalls());
  builder.experimental().SetInterceptorCreators(std::move(interceptors));

  server_ = builder.BuildAndStart();
  if (server_ == nullptr) throw CannotListen(options_.listen);
  options_.listen = WithPort(options_.listen, port);
}

void Server::Stop() {
  if (server_ == nullptr) return;
  ready_.reset();
  server_->GetHealthCheckService()->Shutdown();
  server_->Shutdown(std::chrono::system_clock::now() + options_.grace);
  server_.reset();
  metrics_page_.reset();
}

}  // namespace railhead::runtime
