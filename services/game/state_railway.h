#pragma once

#include <chrono>
#include <cstdint>

#include "services/game/draft.h"

namespace railhead::game {

// While the game waits for a run that nobody decides, such as a state railway's, plays the best one
// found in `solving_time`, up to the entry `last_sequence`.
void RunStateRailway(Draft& draft, std::int64_t last_sequence,
                     std::chrono::milliseconds solving_time);

}  // namespace railhead::game
