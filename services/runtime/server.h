#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "services/runtime/message_limit.h"

namespace grpc {
class Server;
class Service;
}  // namespace grpc

namespace prometheus {
class Registry;
}  // namespace prometheus

namespace railhead::runtime {

class Announcement;
class MetricsPage;

struct ServerOptions {
  // Both are HOST:PORT. Port 0 takes a free one.
  std::string listen = "127.0.0.1:0";
  std::string metrics = "127.0.0.1:0";
  // If set, gets the lines listen=HOST:PORT and metrics=HOST:PORT once calls are accepted.
  std::string ready_file;
  // PEM files: a certificate with its chain, and its key. With them, `listen` takes only TLS.
  std::string tls_certificate_file;
  std::string tls_key_file;
  // What is not encrypted is open to other hosts only on request.
  bool allow_insecure_remote = false;
  bool allow_remote_metrics = false;
  // Calls that are not streams have a thread each; one more is refused with RESOURCE_EXHAUSTED.
  int max_calls = 1024;
  // A parsed request can take a hundred times its size in memory.
  int max_request_bytes = kMaxMessageBytes;
  // Clients are asked to connect afresh this often, which makes them look for new replicas. Calls
  // under way go on. Zero is never.
  std::chrono::milliseconds max_connection_age{0};
  // How long Stop lets calls finish before it cancels them.
  std::chrono::milliseconds grace = std::chrono::seconds(5);
};

// A running gRPC server with health checks, reflection and a /metrics page.
class Server {
 public:
  // The services must outlive the server. Throws std::runtime_error if an address is malformed,
  // refused or busy.
  Server(ServerOptions options, const std::vector<grpc::Service*>& services,
         std::shared_ptr<prometheus::Registry> metrics);
  ~Server();

  // With the ports that were really bound.
  const std::string& address() const { return options_.listen; }
  const std::string& metrics_address() const { return options_.metrics; }

  // Refuses new calls and returns when every handler has. End open streams first, or they use up
  // the grace period. Harmless to repeat.
  void Stop();

 private:
  void StartRpc(const std::vector<grpc::Service*>& services);

  ServerOptions options_;
  std::shared_ptr<prometheus::Registry> metrics_;
  std::unique_ptr<MetricsPage> metrics_page_;
  std::unique_ptr<grpc::Server> server_;
  std::unique_ptr<Announcement> ready_;
};

}  // namespace railhead::runtime
