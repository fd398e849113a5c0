#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "services/results/reading/layout.h"

namespace railhead::results {

// One player's part in one game, still as text. Names that are one are spelled alike.
struct Entry {
  int line = 0;
  bool after_gap = false;  // a blank row, a caption or a repeated header comes before it
  std::string_view id = {};
  std::string_view division = {};  // with its group
  std::string_view table = {};     // with its round
  std::string_view date = {};
  std::string_view title = {};
  std::string_view player_count = {};
  std::string_view player = {};
  std::string_view seat = {};
  std::string_view score = {};
  std::string_view place = {};
  std::string_view fault = {};  // of its row, whose cells cannot be trusted then
};

struct Entries {
  std::deque<Entry> list;
  std::unordered_set<std::string> texts;  // what the entries point into
};

// Leaves out the rows that hold no result: blanks, captions, totals, repeated headers. Throws
// Unreadable.
Entries ReadEntries(const Header& header, const Layout& layout,
                    const std::vector<std::string>& known_titles);

}  // namespace railhead::results
