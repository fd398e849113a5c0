#pragma once

#include <optional>
#include <vector>

#include "services/results/reading/calendar.h"
#include "services/results/reading/grouping.h"
#include "services/results/results_file.h"

namespace railhead::results {

// What is decided once for a whole file.
struct Conventions {
  const ReadOptions& options;
  const Layout& layout;
  const Calendar& calendar;
  int first_place = 1;
  int first_seat = 1;
};

// Either gives the game, without identity, or adds each of its faults.
std::optional<Result> ReadGame(const Group& group, const Conventions& file,
                               std::vector<Fault>& faults);

}  // namespace railhead::results
