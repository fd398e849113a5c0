#pragma once

#include <string>

#include "services/runtime/status.h"

namespace railhead::game {

inline void CheckRequestId(const std::string& request_id) {
  if (request_id.empty() || request_id.size() > 128 || request_id.find('\0') != std::string::npos) {
    throw runtime::StatusError(runtime::InvalidField(
        "request_id", "A request id of 1 to 128 bytes, none of them NUL, is required."));
  }
}

inline runtime::StatusError RequestIdReused() {
  return runtime::StatusError(runtime::ErrorStatus(
      grpc::ALREADY_EXISTS, "REQUEST_ID_REUSED",
      "That request id was already used for another request. Use a new one.", "request_id"));
}

}  // namespace railhead::game
