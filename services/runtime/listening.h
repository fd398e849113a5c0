#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "services/runtime/server.h"

namespace prometheus {
class Exposer;
}

// What every server does besides serving, whether it speaks gRPC or HTTP.
namespace railhead::runtime {

// Throws std::runtime_error if an address is malformed, or is beyond loopback without leave.
void CheckAddresses(const ServerOptions& options);

std::runtime_error CannotListen(const std::string& address);

// The address with the port that was really bound.
std::string WithPort(const std::string& address, int port);

class MetricsPage {
 public:
  // Throws std::runtime_error if it cannot listen.
  MetricsPage(const std::string& address, const std::shared_ptr<prometheus::Registry>& metrics);
  ~MetricsPage();

  const std::string& address() const { return address_; }

 private:
  std::unique_ptr<prometheus::Exposer> exposer_;
  std::string address_;
};

// Logs that the server is ready. The ready file, if one is named, exists as long as this does.
class Announcement {
 public:
  Announcement(std::string ready_file, const std::string& listen, const std::string& metrics);
  Announcement(const Announcement&) = delete;
  Announcement& operator=(const Announcement&) = delete;
  ~Announcement();

 private:
  std::string ready_file_;
};

}  // namespace railhead::runtime
