#include "services/runtime/status.h"

#include <google/protobuf/stubs/common.h>

#include <algorithm>
#include <array>
#include <bit>
#include <string>

namespace railhead::runtime {
namespace {

// A message travels three times, once percent-encoded, and clients drop trailers over 8 KiB.
constexpr std::size_t kMaxTextBytes = 900;
constexpr std::size_t kMaxFieldBytes = 200;

bool IsPrintable(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  const bool c1_control = lead == 0xC2 && static_cast<unsigned char>(character.back()) < 0xA0;
  return lead >= 0x20 && lead != 0x7F && !c1_control &&
         google::protobuf::internal::IsStructurallyValidUTF8(character.data(),
                                                             static_cast<int>(character.size()));
}

std::string PrintablePrefix(std::string_view text, std::size_t max_bytes) {
  std::string result;
  while (!text.empty()) {
    if (result.size() >= max_bytes) return result + "...";
    const int length = std::max(1, std::countl_one(static_cast<unsigned char>(text.front())));
    const std::string_view character = text.substr(0, length);
    const bool printable = IsPrintable(character);
    result += printable ? character : "?";
    text.remove_prefix(printable ? character.size() : 1);
  }
  return result;
}

}  // namespace

grpc::Status ErrorStatus(grpc::StatusCode code, v1::ErrorDetail detail) {
  detail.set_message(PrintablePrefix(detail.message(), kMaxTextBytes));
  detail.set_field(PrintablePrefix(detail.field(), kMaxFieldBytes));
  v1::StatusEnvelope envelope;
  envelope.set_code(code);
  envelope.set_message(detail.message());
  envelope.add_details()->PackFrom(detail);
  return {code, detail.message(), envelope.SerializeAsString()};
}

grpc::Status ErrorStatus(grpc::StatusCode code, std::string_view reason, std::string_view message,
                         std::string_view field) {
  v1::ErrorDetail detail;
  detail.set_reason(std::string(reason));
  detail.set_message(std::string(message));
  detail.set_field(std::string(field));
  return ErrorStatus(code, std::move(detail));
}

grpc::Status InvalidField(std::string_view field, std::string_view message) {
  return ErrorStatus(grpc::INVALID_ARGUMENT, "INVALID_FIELD", message, field);
}

std::optional<v1::ErrorDetail> ReadErrorDetail(const grpc::Status& status) {
  v1::StatusEnvelope envelope;
  if (!envelope.ParseFromString(status.error_details())) return std::nullopt;
  for (const google::protobuf::Any& entry : envelope.details()) {
    if (v1::ErrorDetail detail; entry.UnpackTo(&detail)) return detail;
  }
  return std::nullopt;
}

std::string_view CodeName(grpc::StatusCode code) {
  static constexpr std::array<std::string_view, 17> kNames = {"OK",
                                                              "CANCELLED",
                                                              "UNKNOWN",
                                                              "INVALID_ARGUMENT",
                                                              "DEADLINE_EXCEEDED",
                                                              "NOT_FOUND",
                                                              "ALREADY_EXISTS",
                                                              "PERMISSION_DENIED",
                                                              "RESOURCE_EXHAUSTED",
                                                              "FAILED_PRECONDITION",
                                                              "ABORTED",
                                                              "OUT_OF_RANGE",
                                                              "UNIMPLEMENTED",
                                                              "INTERNAL",
                                                              "UNAVAILABLE",
                                                              "DATA_LOSS",
                                                              "UNAUTHENTICATED"};
  const auto index = static_cast<std::size_t>(code);
  return index < kNames.size() ? kNames[index] : "UNKNOWN";
}

}  // namespace railhead::runtime
