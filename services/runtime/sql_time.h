#pragma once

#include <cmath>
#include <ctime>
#include <string>

#include "services/runtime/sql_values.h"
#include "services/runtime/wall_clock.h"

namespace railhead::runtime {

// For a parameter of type timestamptz.
inline Parameter SqlTime(Time time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
  const std::time_t whole = seconds.time_since_epoch().count();
  std::tm utc{};
  gmtime_r(&whole, &utc);
  std::string text(32, '\0');
  text.resize(std::strftime(text.data(), text.size(), "%F %T.", &utc));
  return text + std::to_string(1'000'000 + (time - seconds).count()).substr(1) + "+00";
}

// Reads a column that was selected as extract(epoch FROM ...).
inline Time TimeAt(const Row& row, int column) {
  return Time(std::chrono::microseconds(std::llround(row.Double(column) * 1e6)));
}

}  // namespace railhead::runtime
