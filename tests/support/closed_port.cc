#include "tests/support/closed_port.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <stdexcept>

namespace railhead::test {

ClosedPort::ClosedPort() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in bound{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof bound;
  auto* generic = reinterpret_cast<sockaddr*>(&bound);
  const int yes = 1;
  // Shared only once it is bound, so that the port is one that no other socket has.
  if (bind(socket_, generic, size) != 0 || getsockname(socket_, generic, &size) != 0 ||
      setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0) {
    close(socket_);
    throw std::runtime_error("no loopback port is free");
  }
  address_ = "127.0.0.1:" + std::to_string(ntohs(bound.sin_port));
}

ClosedPort::~ClosedPort() { close(socket_); }

}  // namespace railhead::test
