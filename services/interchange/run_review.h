#pragma once

#include <cstdint>
#include <vector>

#include "services/interchange/replay.h"

namespace railhead::interchange {

// One recorded run beside the best that was possible.
struct ReviewedRun {
  std::int64_t action = 0;
  CompanyId company;
  Money recorded = 0;
  Money best = 0;
  Money missed = 0;  // less the maintenance that a company saved by not running
  bool optimal = false;
  double micros = 0;  // to build the problem from the board and solve it
  Seat president;     // or who ran the state railway; none for a municipal one
  IdArray<Seat, Percent, kMaxPlayers> stakes;  // each player's part of a full payout
};

// Plays the rest of the replay, and solves the position before each run.
std::vector<ReviewedRun> ReviewRuns(Replay& replay);

}  // namespace railhead::interchange
