#pragma once

#include <grpcpp/support/status.h>

#include <optional>
#include <stdexcept>
#include <string_view>

#include "railhead/v1/error.pb.h"

namespace railhead::runtime {

// A failed status that carries `detail`. Its texts may quote a user: they are cut to fit gRPC's
// trailer limit, and control characters and invalid UTF-8 are replaced.
grpc::Status ErrorStatus(grpc::StatusCode code, v1::ErrorDetail detail);
grpc::Status ErrorStatus(grpc::StatusCode code, std::string_view reason, std::string_view message,
                         std::string_view field = {});

// INVALID_ARGUMENT with the reason INVALID_FIELD.
grpc::Status InvalidField(std::string_view field, std::string_view message);

// Empty when gRPC itself raised the error, as it does for a deadline or a server that is down.
std::optional<v1::ErrorDetail> ReadErrorDetail(const grpc::Status& status);

// "NOT_FOUND" for grpc::NOT_FOUND.
std::string_view CodeName(grpc::StatusCode code);

// Ends the surrounding `Guard` with this status.
class StatusError : public std::runtime_error {
 public:
  explicit StatusError(const grpc::Status& status)
      : std::runtime_error(status.error_message()), status_(status) {}

  const grpc::Status& status() const { return status_; }

 private:
  grpc::Status status_;
};

}  // namespace railhead::runtime
