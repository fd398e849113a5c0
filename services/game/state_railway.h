#pragma once

#include <cstdint>
#include <vector>

#include "services/game/live_game.h"

namespace railhead::game {

// While the game waits for the state railway's run, plays the best one and adds its entry to the
// log, up to the entry `last_sequence`. Store these in one commit with the move that led there:
// then no crash, retry or other replica ever finds a game waiting for that run.
void RunStateRailway(LiveGame& game, std::int64_t last_sequence, std::vector<v1::LogEntry>& log);

}  // namespace railhead::game
