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

template <typename Request>
std::int64_t ExpectedSequence(const Request& request) {
  if (!request.has_expected_sequence() || request.expected_sequence() < 0) {
    throw runtime::StatusError(runtime::InvalidField(
        "expected_sequence", "The game's sequence number, which is 0 or more, is required."));
  }
  return request.expected_sequence();
}

inline runtime::StatusError RequestIdReused() {
  return runtime::StatusError(runtime::ErrorStatus(
      grpc::ALREADY_EXISTS, "REQUEST_ID_REUSED",
      "That request id was already used for another request. Use a new one.", "request_id"));
}

}  // namespace railhead::game
