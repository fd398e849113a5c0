#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "services/game/draft.h"

namespace railhead::game {

class GameStore;
class LiveGames;
struct GameMetrics;

// A client's request to add to a game's log.
struct Amendment {
  std::string game_id;
  std::string request_id;
  // If not set, the request is meant for whatever the game has come to.
  std::optional<std::int64_t> expected_sequence;
  // Both throw a StatusError to refuse. A repeat of an accepted request is only put to `admit`.
  std::function<void(const LiveGame&)> admit;
  std::function<void(Draft&)> write;
  // Whether the entry that already has the request's id came from this same request.
  std::function<bool(const LiveGame&, const v1::LogEntry&)> made;
};

// Adds entries to games' logs. It holds no lock on a game: the database settles races, between
// threads and between replicas alike. Safe to use from any thread.
class Scribe {
 public:
  struct Parts {
    GameStore& store;
    LiveGames& games;
    GameMetrics& metrics;
    runtime::WallClock clock;
    std::function<void(const Draft&, bool waits_for_server)> on_commit;
    std::int64_t max_entries = 0;  // in one game
    std::chrono::milliseconds automatic_run_time{0};
  };

  explicit Scribe(Parts parts) : parts_(std::move(parts)) {}

  // Gives the request's first entry, after the commit. Repeating a request gives the same. Throws a
  // StatusError or a DatabaseError.
  v1::LogEntry Amend(const Amendment& request);

  Draft NewDraft(const LiveGame& game) const { return {game, parts_.clock()}; }
  std::int64_t RoomLeft(const Draft& draft) const;
  // Adds the runs that the rules make, if any are due. They must share a commit with what led to
  // them: then no crash, retry or other replica ever finds a game waiting for one.
  void RunAutomatic(Draft& draft) const;
  // False, with nothing stored, if the game has moved on or the request id is taken. See
  // GameStore::Append.
  bool Commit(const Draft& draft, const std::optional<std::string>& request_id);

 private:
  const Parts parts_;
};

}  // namespace railhead::game
