#pragma once

#include <grpcpp/server.h>

#include <memory>
#include <string>
#include <vector>

namespace railhead::test {

// A service on a free loopback port. Unlike runtime::Server it has no metrics page, which takes two
// seconds to close.
class BareServer {
 public:
  explicit BareServer(const std::vector<grpc::Service*>& services);
  explicit BareServer(grpc::Service* service) : BareServer(std::vector{service}) {}
  ~BareServer() { server_->Shutdown(std::chrono::system_clock::now() + std::chrono::seconds(5)); }

  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }

 private:
  int port_ = 0;
  std::unique_ptr<grpc::Server> server_;
};

}  // namespace railhead::test
