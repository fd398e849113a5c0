#pragma once

#include <cstdint>
#include <optional>

#include "services/runtime/database.h"
#include "services/statistics/archive/ids.h"

namespace railhead::v1 {
class Report;
}

namespace railhead::statistics {

struct TrailQuery {
  std::optional<RecordId> result;
  std::optional<PlayerId> player;
  std::optional<std::int64_t> before;  // an amendment's id
  int limit = 0;
};

// Fills the report, the latest amendment first. If there are more, gives the next page's `before`.
std::optional<std::int64_t> ReportTrail(runtime::Database& database, const TrailQuery& query,
                                        v1::Report& report);

}  // namespace railhead::statistics
