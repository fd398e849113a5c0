#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "services/results/reading/entries.h"
#include "services/results/results_file.h"

namespace railhead::results {

struct OrderRules {
  std::string_view decimal_marks;
  int first_place = 1;
  bool in_one_row = false;
  bool is_one_table = true;  // if not, only single cells are worth checking
  bool may_be_two_games = false;
};

// Gives each finisher the place and net worth of its entry, or adds faults.
void ReadFinishingOrder(std::span<const Entry* const> entries, const OrderRules& rules,
                        std::span<Finisher> finishers, std::vector<Fault>& faults);

}  // namespace railhead::results
