#pragma once

#include "railhead/v1/study.pb.h"
#include "services/game/live_game.h"

namespace railhead::game {

// Throws a StatusError if no company is to run, or if the request names what the game lacks.
v1::TraceRunResponse TraceRun(const LiveGame& game, const v1::TraceRunRequest& request);

}  // namespace railhead::game
