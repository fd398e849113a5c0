#include "services/gateway/gateway.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <algorithm>

#include "services/gateway/client_address.h"
#include "services/gateway/forwarded_call.h"
#include "services/gateway/grpc_web.h"
#include "services/gateway/responses.h"
#include "services/runtime/channel.h"
#include "services/runtime/network.h"
#include "services/runtime/request_trace.h"
#include "services/runtime/status.h"

namespace railhead::gateway {
namespace {

constexpr std::size_t kMaxAuthorizationBytes = 512;
// A later deadline would overflow the clock.
constexpr std::chrono::hours kMaxStreamTimeout{24 * 365};

std::string SizeInWords(std::size_t bytes) {
  return bytes >> 20 > 0 ? fmt::format("{} MiB", bytes >> 20) : fmt::format("{} KiB", bytes >> 10);
}

}  // namespace

Gateway::Gateway(GatewayOptions options, prometheus::Registry& registry, runtime::WallClock clock)
    : options_(std::move(options)),
      files_(options_.client_folder),
      metrics_(registry),
      limiter_(options_.rate, std::move(clock)) {
  for (const auto& [name, address] : options_.backends) {
    channels_[name] = runtime::OpenChannel(address);
  }
}

std::optional<HttpResponse> Gateway::Screen(const HttpRequest& head) {
  const auto wait = limiter_.Take(runtime::NetworkOf(ClientAddress(head, options_.proxies)));
  if (const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count(); seconds > 0) {
    HttpResponse response = Refuse(
        head, {429, grpc::RESOURCE_EXHAUSTED, "RATE_LIMITED",
               fmt::format("Too many requests from your address. Try again in {} s.", seconds)});
    response.headers.emplace_back("Retry-After", std::to_string(seconds));
    return response;
  }
  if (IsGrpcWeb(head)) {
    if (const auto refusal = CheckCall(head)) return Refuse(head, *refusal);
    return std::nullopt;
  }
  if ((head.method == "GET" || head.method == "HEAD") && head.body_bytes == 0) return std::nullopt;
  return Refuse(head, {head.method == "POST" ? 415U : 400U, grpc::UNIMPLEMENTED, "UNSUPPORTED",
                       "This server takes GET and HEAD without a body, and POST with the type "
                       "application/grpc-web+proto."});
}

std::optional<Gateway::Refusal> Gateway::CheckCall(const HttpRequest& head) {
  const Method* method = FindMethod(head.path);
  if (method == nullptr) {
    return Refusal{404, grpc::UNIMPLEMENTED, "UNKNOWN_METHOD",
                   "The gateway does not offer " + head.path + "."};
  }
  if (head.body_bytes > method->max_request_bytes + kFrameHeadBytes) {
    return Refusal{
        413, grpc::RESOURCE_EXHAUSTED, "REQUEST_TOO_LARGE",
        "The request is too large: the most is " + SizeInWords(method->max_request_bytes) + "."};
  }
  const std::string authorization = head.Header("authorization");
  if (authorization.size() > kMaxAuthorizationBytes ||
      !std::ranges::all_of(authorization, absl::ascii_isprint)) {
    return Refusal{401, grpc::UNAUTHENTICATED, "MALFORMED_TOKEN",
                   "The authorization header is not a token."};
  }
  if (head.headers.contains("grpc-timeout") && !ParseTimeout(head.Header("grpc-timeout"))) {
    return Refusal{400, grpc::INVALID_ARGUMENT, "MALFORMED_REQUEST",
                   "The grpc-timeout header must be up to 8 digits and a unit, such as 1500m."};
  }
  return std::nullopt;
}

void Gateway::Handle(HttpRequest request, std::shared_ptr<HttpReply> reply) {
  if (!IsGrpcWeb(request)) return reply->Send(files_.Get(request));
  const auto message = OnlyMessage(request.body);
  if (!message) {
    return reply->Send(Refuse(request, {400, grpc::INVALID_ARGUMENT, "MALFORMED_REQUEST",
                                        "The body must be one uncompressed gRPC-Web message."}));
  }
  const Method& method = *FindMethod(request.path);
  // Of the client's headers, only its token, deadline and request id go on.
  CallToForward call{.method = method,
                     .message = *message,
                     .trace = runtime::TraceFrom(request.Header(runtime::kTraceHeader))};
  if (const std::string token = request.Header("authorization"); !token.empty()) {
    call.metadata["authorization"] = token;
  }
  call.metadata["railhead-client-address"] = ClientAddress(request, options_.proxies);
  call.metadata["railhead-gateway-key"] = options_.service_key;
  if (const auto asked = ParseTimeout(request.Header("grpc-timeout")); asked || !method.streams) {
    const std::chrono::milliseconds most =
        method.streams ? kMaxStreamTimeout : options_.max_call_time;
    call.timeout = std::min(asked.value_or(most), most);
  }
  Forward(channels_.find(method.backend)->second, call, std::move(reply), metrics_);
}

HttpResponse Gateway::Explain(const HttpRequest& head, HttpFault fault) {
  return Refuse(head, RefusalFor(fault));
}

Gateway::Refusal Gateway::RefusalFor(HttpFault fault) {
  switch (fault) {
    case HttpFault::kHeadTooLarge:
      return {431, grpc::RESOURCE_EXHAUSTED, "REQUEST_TOO_LARGE",
              "The request's headers are too large."};
    case HttpFault::kLengthMissing:
      return {411, grpc::INVALID_ARGUMENT, "MALFORMED_REQUEST",
              "A request with a body needs a Content-Length."};
    case HttpFault::kTooSlow:
      return {408, grpc::DEADLINE_EXCEEDED, "REQUEST_TOO_SLOW",
              "The request took too long to arrive."};
    case HttpFault::kTooManyConnections:
      return {429, grpc::RESOURCE_EXHAUSTED, "TOO_MANY_CONNECTIONS",
              "Too many connections from your address. Close some tabs, and try again."};
    case HttpFault::kBusy:
      return {503, grpc::UNAVAILABLE, "GATEWAY_BUSY", "The server is full. Try again in a moment."};
    case HttpFault::kMalformed:
      break;
  }
  return {400, grpc::INVALID_ARGUMENT, "MALFORMED_REQUEST",
          "This is not a request in plain HTTP/1.1."};
}

HttpResponse Gateway::Refuse(const HttpRequest& head, const Refusal& refusal) {
  metrics_.Refused(refusal.reason);
  if (!IsGrpcWeb(head)) return TextResponse(refusal.http_status, refusal.message);
  return GrpcWebResponse(
      TrailerFrame(runtime::ErrorStatus(refusal.code, refusal.reason, refusal.message)));
}

}  // namespace railhead::gateway
