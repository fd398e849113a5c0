#pragma once

#include <span>

#include "railhead/v1/study.pb.h"
#include "services/game/live_game.h"
#include "services/game/route_advisor.h"

namespace railhead::game {

// Replays the log, which starts at entry 0, and sets each run that stands beside the best.
v1::ReviewRunsResponse ReviewRuns(LiveGame game, std::span<const v1::LogEntry> log,
                                  const RouteAdvisor& advisor, RouteAdvisor::Deadline deadline);

}  // namespace railhead::game
