#pragma once

#include "engine/advice/advice.h"
#include "railhead/v1/game.pb.h"
#include "services/game/live_game.h"

namespace railhead::game {

// With the first `limit` options of each kind, or all if that is 0.
v1::GetAdviceResponse AdviceMessage(const LiveGame& game, const advice::Advice& advice, int limit);

}  // namespace railhead::game
