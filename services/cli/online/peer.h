#pragma once

#include <fmt/core.h>

#include <chrono>
#include <memory>
#include <string>

#include "services/cli/online/client.h"
#include "services/runtime/addresses.h"
#include "services/runtime/channel.h"
#include "services/runtime/status.h"
#include "services/runtime/tls.h"

namespace railhead::cli {

inline constexpr std::chrono::seconds kCallTime{60};

// One gRPC service of the program with this name. A call that fails throws CallFailed.
template <typename Service>
class Peer {
 public:
  using Stub = typename Service::Stub;

  explicit Peer(const std::string& name)
      : name_(name),
        address_(runtime::FindAddress(name)),
        stub_(Service::NewStub(runtime::OpenChannel(address_, runtime::FindToken(address_)))) {}

  Stub& stub() { return *stub_; }

  template <typename Request, typename Response>
  Response Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request) {
    Response response;
    Check((stub().*method)(runtime::CallWithin(kCallTime).get(), request, &response));
    return response;
  }

  void Check(const grpc::Status& status) const {
    if (status.ok()) return;
    if (const auto detail = runtime::ReadErrorDetail(status)) {
      const bool lacks_token = status.error_code() == grpc::UNAUTHENTICATED;
      throw CallFailed(detail->reason(),
                       lacks_token ? "this needs a token that works: give an API token or the "
                                     "service key with --token or in RAILHEAD_TOKEN"
                                   : detail->message());
    }
    // With TLS it may as well be the certificate, which gRPC's own message tells.
    if (status.error_code() == grpc::UNAVAILABLE && !address_.starts_with(runtime::kTlsScheme)) {
      throw CallFailed("", fmt::format("the {} service is not running at {}; start it with "
                                       "`./dev up`, or set {} to its address",
                                       name_, address_, runtime::VariableName(name_ + "-address")));
    }
    throw CallFailed("",
                     fmt::format("the call to the {} service at {} failed: {} {}", name_, address_,
                                 runtime::CodeName(status.error_code()), status.error_message()));
  }

 private:
  const std::string name_;
  const std::string address_;
  const std::unique_ptr<Stub> stub_;
};

}  // namespace railhead::cli
