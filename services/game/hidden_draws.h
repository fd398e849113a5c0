#pragma once

#include "engine/flow/title.h"
#include "railhead/v1/game.pb.h"

namespace railhead::game {

// Whether the game is running, and of a title whose draws players must not see.
bool HasHiddenDraws(const TitleRegistry& titles, const v1::Game& game);

// The game as a caller may see it. Every Game that the service sends must come from here.
v1::Game AsShown(const TitleRegistry& titles, v1::Game game);

}  // namespace railhead::game
