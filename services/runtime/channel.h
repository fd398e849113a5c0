#pragma once

#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>

#include <chrono>
#include <memory>
#include <string>

namespace railhead::runtime {

// A channel that spreads calls over the address's replicas, notices a frozen one, and tries a call
// up to four times while it is answered UNAVAILABLE. So every RPC must be harmless to repeat.
std::shared_ptr<grpc::Channel> OpenChannel(const std::string& address);

// The context of one call, which with all its retries gives up after `timeout`:
//   stub->GetGame(CallWithin(5s).get(), request, &response);
std::unique_ptr<grpc::ClientContext> CallWithin(std::chrono::milliseconds timeout);

}  // namespace railhead::runtime
