#pragma once

#include <grpcpp/support/status.h>

#include <string>
#include <string_view>

#include "services/runtime/caller.h"

// The service key is a secret that the services and the host's own command line share. Where a
// service has none, because it was started with --trust-callers, the key is empty: then a caller
// without a token is the operator.

namespace railhead::runtime {

// In constant time.
bool IsServiceKey(std::string_view offered, std::string_view key);

// For a service that has no accounts: OK for the operator, and else UNAUTHENTICATED.
grpc::Status CheckServiceKey(const grpc::ServerContextBase& context, std::string_view key);

}  // namespace railhead::runtime
