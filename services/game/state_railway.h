#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "services/game/live_game.h"

namespace railhead::game {

// While the game waits for the state railway's run, plays the best one found in `solving_time` and
// adds its entry to the log, up to the entry `last_sequence`. Store these in one commit with the
// move that led there: then no crash, retry or other replica ever finds a game waiting for that
// run.
void RunStateRailway(LiveGame& game, std::int64_t last_sequence,
                     std::chrono::milliseconds solving_time, std::vector<v1::LogEntry>& log);

}  // namespace railhead::game
