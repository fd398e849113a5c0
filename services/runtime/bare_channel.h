#pragma once

#include <grpcpp/channel.h>

#include <memory>
#include <string>

namespace railhead::runtime {

// For measuring a service: as OpenChannel, but without the retries and health checks that would
// hide its failures and cost the caller time.
std::shared_ptr<grpc::Channel> OpenBareChannel(const std::string& address,
                                               const std::string& bearer_token);

}  // namespace railhead::runtime
