#pragma once

#include <string>

#include "services/gateway/http.h"

namespace railhead::gateway {

// The IP address of whoever sent a request. Each of the host's own `proxies` adds its peer to the
// end of X-Forwarded-For; what comes before those is the client's word, and counts for nothing.
std::string ClientAddress(const HttpRequest& request, int proxies);

}  // namespace railhead::gateway
