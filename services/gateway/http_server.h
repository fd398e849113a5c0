#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "services/gateway/http.h"
#include "services/runtime/tls.h"

namespace railhead::gateway {

struct HttpLimits {
  int connections = 10'000;
  int connections_per_address = 100;
  // For a request's head, with the wait before it; and again for its body, and for each write.
  std::chrono::milliseconds patience = std::chrono::seconds(60);
  // The large bodies that are being received or handled may take this much together.
  std::size_t upload_bytes = std::size_t{128} << 20;
  std::chrono::milliseconds filler_interval = std::chrono::seconds(25);
  // How long requests under way may go on once the server stops.
  std::chrono::milliseconds grace = std::chrono::seconds(5);
};

// HTTP/1.1 on one thread of its own; with an identity, only over TLS.
class HttpServer {
 public:
  // The handler must outlive the server. Throws std::runtime_error if it cannot listen.
  HttpServer(const std::string& listen, HttpLimits limits, HttpHandler& handler,
             const std::optional<runtime::TlsIdentity>& identity = {});
  // Ends streams, lets other requests finish, and waits until the handler has let go of every
  // reply.
  ~HttpServer();

  // HOST:PORT, with the port that was really bound.
  const std::string& address() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace railhead::gateway
