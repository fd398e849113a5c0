#pragma once

#include <memory>
#include <string>

#include "engine/flow/title.h"

namespace grpc {
class Service;
}
namespace prometheus {
class Registry;
}

namespace railhead::statistics {

class Archive;

// Gives railhead.v1.StatisticsService. The archive and the registry must outlive it. Anybody may
// read; only a holder of the key may record a game.
std::unique_ptr<grpc::Service> MakeStatisticsService(TitleRegistry titles, const Archive& archive,
                                                     prometheus::Registry& metrics,
                                                     std::string service_key);

}  // namespace railhead::statistics
