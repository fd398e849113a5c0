#pragma once

#include <string>

namespace railhead::test {

// A loopback port that refuses connections, like a service that is down. A server that is told its
// address may listen there, but while this lives the system gives it to nobody by chance.
class ClosedPort {
 public:
  ClosedPort();
  ClosedPort(const ClosedPort&) = delete;
  ClosedPort& operator=(const ClosedPort&) = delete;
  ~ClosedPort();

  const std::string& address() const { return address_; }

 private:
  int socket_;
  std::string address_;
};

}  // namespace railhead::test
