#pragma once

#include <deque>
#include <vector>

#include "services/results/reading/entries.h"
#include "services/results/results_file.h"

namespace railhead::results {

// The entries that seem to be one game.
struct Group {
  std::vector<const Entry*> entries;  // never empty
  bool inferred = false;              // from date and title alone, so it may be two games
  bool spoiled = false;               // by a fault that another group reports
  std::vector<Fault> faults;
};

// In the order of their first rows.
std::vector<Group> GroupIntoGames(const std::deque<Entry>& entries, const Layout& layout);

}  // namespace railhead::results
