#pragma once

#include <memory>

#include "engine/flow/title.h"

namespace grpc {
class Service;
}
namespace railhead::runtime {
class Authenticator;
}

namespace railhead::statistics {

class Archive;

// Gives railhead.v1.BalanceService, and has the archive keep summaries of people's games for as
// long as the service lives. The archive and the authenticator must outlive it.
std::unique_ptr<grpc::Service> MakeBalanceService(const TitleRegistry& titles, Archive& archive,
                                                  runtime::Authenticator& authenticator);

}  // namespace railhead::statistics
