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
namespace railhead::runtime {
class Database;
}

namespace railhead::statistics {

// Brings the `statistics` schema up to date, and gives railhead.v1.StatisticsService. The database
// and the registry must outlive it. Anybody may read; only a holder of the key may record a game.
std::unique_ptr<grpc::Service> MakeStatisticsService(TitleRegistry titles,
                                                     runtime::Database& database,
                                                     prometheus::Registry& metrics,
                                                     std::string service_key);

}  // namespace railhead::statistics
