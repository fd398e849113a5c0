#pragma once

#include <grpcpp/support/status.h>

#include <functional>

namespace railhead::runtime {

// Runs an RPC's handler, and turns what it throws into a status with details: a StatusError into
// its own, a DatabaseError into its nearest, and anything else into INTERNAL. The causes of
// internal errors go to the log, never to the caller.
grpc::Status Guard(const std::function<grpc::Status()>& handler);

}  // namespace railhead::runtime
