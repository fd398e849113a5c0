#pragma once

#include <deque>
#include <string>
#include <vector>

#include "services/results/reading/entries.h"
#include "services/results/results_file.h"

namespace railhead::results {

// The entries that seem to be one game.
struct Group {
  std::vector<const Entry*> entries;  // never empty
  bool inferred = false;              // from date and title alone, so it may be two games
  bool spoiled = false;               // by a fault that another group reports
  bool outsized = false;              // far larger than the file's usual game
  std::string scope;                  // goes before an id that other rounds or tables use too
  std::vector<Fault> faults;
};

// In the order of their first rows. Fills in the dates and titles that merged cells leave out.
std::vector<Group> GroupIntoGames(std::deque<Entry>& entries, const Layout& layout);

}  // namespace railhead::results
