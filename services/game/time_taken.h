#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "services/game/game_store.h"

namespace railhead::game {

// By seat, how long the game waited for each player, moves that were taken back included. Nothing
// for an import, and for a seat that the server played or that changed hands during play.
std::vector<std::optional<std::int64_t>> SecondsTaken(GameStore& store, const v1::Game& game);

}  // namespace railhead::game
