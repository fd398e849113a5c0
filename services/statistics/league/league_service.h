#pragma once

#include <memory>

#include "engine/flow/title.h"

namespace grpc {
class Service;
}
namespace prometheus {
class Registry;
}

namespace railhead::statistics {

class Accounts;
class Archive;

// Gives railhead.v1.LeagueService, and attaches it to the archive. What it is given by reference
// must outlive it.
std::unique_ptr<grpc::Service> MakeLeagueService(TitleRegistry titles, Archive& archive,
                                                 Accounts& accounts, prometheus::Registry& metrics);

}  // namespace railhead::statistics
