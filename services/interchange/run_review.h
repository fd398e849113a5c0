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
  bool optimal = false;
  double micros = 0;                           // to build the problem from the board and solve it
  Seat president;                              // or whoever ran the state railway
  IdArray<Seat, Percent, kMaxPlayers> stakes;  // each player's part of a full payout
};

// Plays the rest of the replay, and solves the position before each run.
std::vector<ReviewedRun> ReviewRuns(Replay& replay);

}  // namespace railhead::interchange
