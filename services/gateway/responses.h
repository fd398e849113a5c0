#pragma once

#include <string>

#include "services/gateway/http.h"

namespace railhead::gateway {

// Every response starts here, and so has the security headers.
HttpResponse Response(unsigned status, std::string content_type, std::string cache_control,
                      std::string body);

HttpResponse TextResponse(unsigned status, const std::string& text);

}  // namespace railhead::gateway
