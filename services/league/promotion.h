#pragma once

#include <vector>

namespace railhead::league {

// A line of a division's final table.
struct Finish {
  int player = 0;  // unique in the league
  int rank = 0;    // equal for players whom nothing parts
  bool leaves = false;
};

struct Promotion {
  // As many as before, from the top one down. Lower ones may be empty.
  std::vector<std::vector<int>> divisions;
  // Players of equal rank on both sides of a line. `divisions` took them in the order given.
  std::vector<std::vector<int>> ties;
};

// The tables are from the top division down, each best first. The last `promoted` of each go down,
// leavers among them included, and as many come up as restore its size: so a leaver's place goes
// to the next best below. If `promoted` is 0, the divisions are equals and nobody moves.
Promotion Promote(const std::vector<std::vector<Finish>>& tables, int promoted);

}  // namespace railhead::league
