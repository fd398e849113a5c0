#pragma once

#include <string>

namespace railhead::runtime {

// What limits count by: an IPv4 address, or the /64 of an IPv6 one, which is one subscriber's.
std::string NetworkOf(const std::string& host);

}  // namespace railhead::runtime
