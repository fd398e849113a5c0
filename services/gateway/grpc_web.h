#pragma once

#include <grpcpp/support/status.h>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "services/gateway/http.h"

// The binary form of the gRPC-Web protocol.
namespace railhead::gateway {

inline constexpr std::size_t kFrameHeadBytes = 5;

bool IsGrpcWeb(const HttpRequest& request);

// Empty unless the body is exactly one uncompressed message.
std::optional<std::string_view> OnlyMessage(std::string_view body);

// Reads a grpc-timeout header, such as "1500m". Empty if it is malformed.
std::optional<std::chrono::milliseconds> ParseTimeout(std::string_view text);

std::string MessageFrame(std::string_view message);
std::string TrailerFrame(const grpc::Status& status);
HttpResponse GrpcWebResponse(std::string frames);

}  // namespace railhead::gateway
