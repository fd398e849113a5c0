#pragma once

#include <cstdint>

namespace railhead::statistics {

using RecordId = std::int64_t;  // of statistics.records: a stored result, with or without a log
using PlayerId = std::int64_t;  // of statistics.players

}  // namespace railhead::statistics
