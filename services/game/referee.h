#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "services/game/live_game.h"

namespace railhead::game {

class GameStore;
class LiveGames;
class RouteAdvisor;
struct GameMetrics;

// Accepts or refuses moves. It holds no lock on a game: the database settles races, between threads
// and between replicas alike. Safe to use from any thread.
class Referee {
 public:
  struct Parts {
    GameStore& store;
    LiveGames& games;
    const RouteAdvisor& advisor;
    GameMetrics& metrics;
    std::function<void(const v1::Game&)> on_commit;
    std::int64_t max_actions = 0;  // in one game
    std::chrono::milliseconds automatic_run_time{0};
  };

  explicit Referee(Parts parts) : parts_(std::move(parts)) {}

  // Returns after the commit. Repeating a request returns the first answer. Throws a StatusError or
  // a DatabaseError.
  v1::LogEntry Submit(const v1::SubmitActionRequest& request);

 private:
  Verdict CheckTableSettings(const LiveGame& game, const Action& action) const;
  bool Commit(LiveGame next, const std::string& request_id, std::span<const v1::LogEntry> entries);
  v1::LogEntry FirstAnswerOrError(const v1::SubmitActionRequest& request, const Action& action,
                                  Verdict refusal);

  const Parts parts_;
};

}  // namespace railhead::game
