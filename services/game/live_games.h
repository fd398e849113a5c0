#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "engine/flow/title.h"
#include "services/game/live_game.h"

namespace railhead::game {

class GameStore;
struct GameMetrics;

// The most recently used games, ready to play. The database has the truth: a game here is one that
// was committed, but another replica may have moved it on. Safe to use from any thread.
class LiveGames {
 public:
  using Snapshot = std::shared_ptr<const LiveGame>;

  LiveGames(const TitleRegistry& titles, GameStore& store, GameMetrics& metrics, int capacity)
      : titles_(titles), store_(store), metrics_(metrics), capacity_(capacity) {}

  // Both throw a StatusError if there is no such game, or if its log does not replay.
  Snapshot Latest(const std::string& game_id);
  // Asks the database only if the game is not in memory.
  Snapshot LastKnown(const std::string& game_id);

  // After the commit. An older state never replaces a newer one.
  void Remember(Snapshot game);
  void Forget(const std::string& game_id);

  // Shared by all games in memory that are set up alike. Throws InvalidSetup.
  std::shared_ptr<const Ruleset> Rules(GameSetup setup);

 private:
  Snapshot Cached(const std::string& game_id);
  Snapshot Load(const std::string& game_id);
  Snapshot Advance(LiveGame game, std::span<const v1::LogEntry> entries);

  const TitleRegistry& titles_;
  GameStore& store_;
  GameMetrics& metrics_;
  const int capacity_;

  std::mutex mutex_;
  std::list<Snapshot> by_use_;  // the latest first
  std::unordered_map<std::string, std::list<Snapshot>::iterator> by_id_;

  std::mutex rules_mutex_;
  std::map<std::string, std::weak_ptr<const Ruleset>> rules_;
  std::size_t rules_after_sweep_ = 0;
};

}  // namespace railhead::game
