#pragma once

#include <string>
#include <vector>

#include "services/results/reading/header.h"

namespace railhead::results {

inline constexpr int kNoColumn = -1;

// The columns of one player.
struct Slot {
  int player = kNoColumn;
  int seat = kNoColumn;
  int score = kNoColumn;
  int place = kNoColumn;
  int headed_place = 0;  // the 2 of a column headed "2nd"
};

// Which column holds what.
struct Layout {
  int id = kNoColumn;
  // These tell apart one day's games, and those that share an id.
  int division = kNoColumn;
  int pool = kNoColumn;
  int round = kNoColumn;
  int table = kNoColumn;
  int date = kNoColumn;
  int title = kNoColumn;
  int player_count = kNoColumn;
  std::vector<Slot> slots;    // one, unless each game has one row
  std::string decimal_marks;  // those that the file's scores use for fractions

  bool HasRowForEachGame() const { return slots.size() > 1; }
};

// Goes by the header, and by the cells below it where a heading can mean two things. Throws
// Unreadable.
Layout ChooseLayout(const Header& header);

// For a person to check: which heading was taken for what.
std::string DescribeLayout(const Header& header, const Layout& layout);

}  // namespace railhead::results
