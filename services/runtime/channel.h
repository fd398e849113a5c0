#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include <chrono>
#include <memory>
#include <string>

namespace railhead::runtime {

// A channel that spreads calls over the healthy replicas, and tries a call up to four times while
// it is answered UNAVAILABLE. So every RPC must be harmless to repeat.
//
// The address is HOST:PORT, where a DNS name stands for all its hosts, or a list IP:PORT,IP:PORT.
// Throws std::invalid_argument for any other list. With tls:// in front, calls are encrypted: see
// tls.h. A replica counts as frozen once it has sent nothing, not even the answer to a ping, for
// `frozen_after`: two seconds or more.
std::shared_ptr<grpc::Channel> OpenChannel(
    const std::string& address, std::chrono::milliseconds frozen_after = std::chrono::seconds(10));
// The same, and every call carries the token, unless that is empty or the call has its own.
std::shared_ptr<grpc::Channel> OpenChannel(
    const std::string& address, const std::string& bearer_token,
    std::chrono::milliseconds frozen_after = std::chrono::seconds(10));

// The context of one call, which with all its retries gives up after `timeout`:
//   stub->GetGame(CallWithin(5s).get(), request, &response);
std::unique_ptr<grpc::ClientContext> CallWithin(std::chrono::milliseconds timeout);

}  // namespace railhead::runtime
