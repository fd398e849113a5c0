#include "services/gateway/grpc_web.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <fmt/core.h>

#include <algorithm>

#include "services/gateway/responses.h"

namespace railhead::gateway {
namespace {

constexpr char kContentType[] = "application/grpc-web+proto";

std::string FrameHead(char flags, std::size_t length) {
  std::string head(1, flags);
  for (const int shift : {24, 16, 8, 0}) head += static_cast<char>(length >> shift);
  return head;
}

std::string PercentEncoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char byte : text) {
    const bool plain = absl::ascii_isprint(byte) && byte != '%';
    encoded += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace

// No other site's page can send this type without asking first, and the gateway never agrees.
bool IsGrpcWeb(const HttpRequest& request) {
  const std::string type = request.Header("content-type");
  return request.method == "POST" && (type == kContentType || type == "application/grpc-web");
}

std::optional<std::string_view> OnlyMessage(std::string_view body) {
  if (body.size() < kFrameHeadBytes) return std::nullopt;
  const std::string_view message = body.substr(kFrameHeadBytes);
  if (!body.starts_with(FrameHead(0, message.size()))) return std::nullopt;
  return message;
}

std::optional<std::chrono::milliseconds> ParseTimeout(std::string_view text) {
  constexpr std::size_t kMaxDigits = 8;
  if (text.size() < 2 || text.size() > kMaxDigits + 1) return std::nullopt;
  const std::string digits(text.substr(0, text.size() - 1));
  if (!std::ranges::all_of(digits, absl::ascii_isdigit)) return std::nullopt;
  const std::int64_t count = std::stoll(digits);
  switch (text.back()) {
    case 'H':
      return std::chrono::hours(count);
    case 'M':
      return std::chrono::minutes(count);
    case 'S':
      return std::chrono::seconds(count);
    case 'm':
      return std::chrono::milliseconds(count);
    case 'u':
      return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::microseconds(count));
    case 'n':
      return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::nanoseconds(count));
    default:
      return std::nullopt;
  }
}

std::string MessageFrame(std::string_view message) {
  return FrameHead(0, message.size()).append(message);
}

std::string TrailerFrame(const grpc::Status& status) {
  std::string lines = fmt::format("grpc-status: {}\r\n", static_cast<int>(status.error_code()));
  if (!status.error_message().empty()) {
    lines += "grpc-message: " + PercentEncoded(status.error_message()) + "\r\n";
  }
  if (!status.error_details().empty()) {
    lines += "grpc-status-details-bin: " + absl::Base64Escape(status.error_details()) + "\r\n";
  }
  return FrameHead('\x80', lines.size()) + lines;
}

HttpResponse GrpcWebResponse(std::string frames) {
  HttpResponse response = Response(200, kContentType, "no-store", std::move(frames));
  // Or nginx would hold a stream's messages back.
  response.headers.emplace_back("X-Accel-Buffering", "no");
  return response;
}

}  // namespace railhead::gateway
