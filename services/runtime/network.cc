#include "services/runtime/network.h"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

namespace railhead::runtime {

std::string NetworkOf(const std::string& host) {
  in6_addr address{};
  if (inet_pton(AF_INET6, host.c_str(), &address) != 1) return host.substr(0, INET6_ADDRSTRLEN);
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (IN6_IS_ADDR_V4MAPPED(&address)) {
    return inet_ntop(AF_INET, &address.s6_addr[12], text.data(), text.size());
  }
  std::fill_n(&address.s6_addr[8], 8, 0);
  return inet_ntop(AF_INET6, &address, text.data(), text.size());
}

}  // namespace railhead::runtime
