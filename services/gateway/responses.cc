#include "services/gateway/responses.h"

namespace railhead::gateway {

HttpResponse Response(unsigned status, std::string content_type, std::string cache_control,
                      std::string body) {
  return {.status = status,
          .headers = {{"Content-Type", std::move(content_type)},
                      {"Cache-Control", std::move(cache_control)},
                      {"Content-Security-Policy",
                       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                       "connect-src 'self'; form-action 'none'; base-uri 'none'; "
                       "frame-ancestors 'none'"},
                      {"Cross-Origin-Opener-Policy", "same-origin"},
                      {"Cross-Origin-Resource-Policy", "same-origin"},
                      // A link to a private table holds its code.
                      {"Referrer-Policy", "no-referrer"},
                      {"X-Content-Type-Options", "nosniff"},
                      {"X-Frame-Options", "DENY"}},
          .body = std::move(body)};
}

HttpResponse TextResponse(unsigned status, const std::string& text) {
  return Response(status, "text/plain; charset=utf-8", "no-store", text + "\n");
}

}  // namespace railhead::gateway
