#pragma once

#include <optional>
#include <string_view>

#include "services/results/result.h"

namespace railhead::results {

// What a cell may mean. Both are set and equal for 2025-04-06, both differ for 04/06/2025, one is
// set for 27/04/2025, and none for what is no date.
struct DateCell {
  std::optional<Day> day_first = std::nullopt;
  std::optional<Day> month_first = std::nullopt;
  bool dotted = false;        // 08.02.2025, which no country writes month first
  bool year_unclear = false;  // 25-04-06, which may begin with its year
};

// A time and an offset are dropped, so the day is the one at the table.
DateCell ReadDateCell(std::string_view cell);

// The time of day in a cell that is a date, or 0 if it has none.
std::chrono::seconds ReadTimeOfDay(std::string_view cell);

}  // namespace railhead::results
