#include "services/gateway/client_address.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <arpa/inet.h>

#include <array>
#include <vector>

namespace railhead::gateway {
namespace {

std::string Printed(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, address, text.data(), text.size());
}

// Empty unless it is an IP address. IPv4 in IPv6's clothes becomes plain IPv4.
std::string Canonical(const std::string& text) {
  in6_addr parsed{};
  if (inet_pton(AF_INET, text.c_str(), &parsed) == 1) return Printed(AF_INET, &parsed);
  if (inet_pton(AF_INET6, text.c_str(), &parsed) != 1) return {};
  return IN6_IS_ADDR_V4MAPPED(&parsed) ? Printed(AF_INET, &parsed.s6_addr[12])
                                       : Printed(AF_INET6, &parsed);
}

}  // namespace

std::string ClientAddress(const HttpRequest& request, int proxies) {
  if (proxies > 0) {
    const std::vector<std::string> hops = absl::StrSplit(request.Header("x-forwarded-for"), ',');
    if (std::ssize(hops) >= proxies) {
      std::string named = Canonical(std::string(absl::StripAsciiWhitespace(hops.end()[-proxies])));
      if (!named.empty()) return named;
    }
  }
  const std::string peer = Canonical(request.peer);
  return peer.empty() ? request.peer : peer;
}

}  // namespace railhead::gateway
