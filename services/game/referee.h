#pragma once

#include "services/game/live_game.h"
#include "services/runtime/caller.h"

namespace railhead::game {

class RouteAdvisor;
class Scribe;
struct GameMetrics;

// Accepts or refuses clients' moves. Safe to use from any thread.
class Referee {
 public:
  Referee(Scribe& scribe, const RouteAdvisor& advisor, GameMetrics& metrics)
      : scribe_(scribe), advisor_(advisor), metrics_(metrics) {}

  // As Scribe::Amend.
  v1::LogEntry Submit(const runtime::Caller& caller, const v1::SubmitActionRequest& request);

 private:
  Verdict CheckTableRules(const runtime::Caller& caller, const LiveGame& game,
                          const Action& action) const;

  Scribe& scribe_;
  const RouteAdvisor& advisor_;
  GameMetrics& metrics_;
};

}  // namespace railhead::game
