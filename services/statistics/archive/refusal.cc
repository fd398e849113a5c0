#include "services/statistics/archive/refusal.h"

#include "services/runtime/status.h"

namespace railhead::statistics {

void RefuseField(std::string_view field, std::string_view message) {
  throw runtime::StatusError(runtime::InvalidField(field, message));
}

void RefuseUnknown(std::string_view reason, std::string_view field, std::string_view message) {
  throw runtime::StatusError(runtime::ErrorStatus(grpc::NOT_FOUND, reason, message, field));
}

void RefuseChange(std::string_view reason, std::string_view message) {
  throw runtime::StatusError(runtime::ErrorStatus(grpc::FAILED_PRECONDITION, reason, message));
}

}  // namespace railhead::statistics
