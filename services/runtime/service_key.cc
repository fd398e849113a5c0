#include "services/runtime/service_key.h"

#include <sodium/utils.h>

#include "services/runtime/status.h"

namespace railhead::runtime {

bool IsServiceKey(std::string_view offered, std::string_view key) {
  return offered.size() == key.size() &&
         (key.empty() || sodium_memcmp(offered.data(), key.data(), key.size()) == 0);
}

grpc::Status CheckServiceKey(const grpc::ServerContextBase& context, std::string_view key) {
  if (key.empty() || IsServiceKey(CredentialsOf(context).token, key)) return grpc::Status::OK;
  return ErrorStatus(grpc::UNAUTHENTICATED, "SERVICE_KEY_REQUIRED",
                     "This call needs the service key, sent as \"authorization: Bearer KEY\".");
}

}  // namespace railhead::runtime
