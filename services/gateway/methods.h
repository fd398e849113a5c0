#pragma once

#include <cstddef>
#include <string_view>

namespace railhead::gateway {

// An RPC that browsers may call.
struct Method {
  std::string_view path;
  std::string_view backend = "game";  // The service that answers it.
  bool streams = false;
  std::size_t max_request_bytes = 64 << 10;
};

// Null for all others, which stay out of reach until they are listed.
const Method* FindMethod(std::string_view path);

}  // namespace railhead::gateway
