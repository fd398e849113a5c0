#pragma once

#include <grpcpp/support/server_callback.h>

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

#include "services/game/accounts/token_roles.h"
#include "services/game/watch_cursor.h"

namespace railhead::game {

struct GameMetrics;

// Serves WatchGame. A stream that keeps up is handed this replica's moves. Any other reads the
// stored log at its own client's pace, a batch at a time, so a slow client holds up nobody and
// misses nothing. A stream needs no thread while it waits. Safe to use from any thread.
class WatchHub {
 public:
  // For Wake: news that is not in the log.
  static constexpr std::int64_t kChat = std::numeric_limits<std::int64_t>::max();

  struct Parts {
    WatchCursor::Sources sources;
    GameMetrics& metrics;
    std::function<TokenRoles(const std::vector<std::string>& token_ids)> read_roles;
    int max_watchers = 0;
    // For a stream's turn to read, which a database that does not answer would put off for hours.
    std::chrono::milliseconds longest_wait{0};
  };

  explicit WatchHub(Parts parts);
  // The server must have stopped.
  ~WatchHub();

  grpc::ServerWriteReactor<v1::WatchGameResponse>* Open(runtime::Credentials credentials,
                                                        const v1::WatchGameRequest& request);

  // After the commit of these entries, which leave the seats as they were. Wake must follow.
  void Hand(const v1::Game& game, std::span<const v1::LogEntry> entries);
  // The game's log now reaches this entry, or its chat this message. Harmless to repeat.
  void Wake(const std::string& game_id, std::int64_t sequence);
  void WakeChat(const std::string& game_id, std::int64_t message);
  std::vector<std::string> WatchedGames();

  // Ends the streams whose token no longer works, or whose new role no longer shows their game.
  // Throws DatabaseError.
  void CheckTokens();

  // Ends all streams, and later ones too, with UNAVAILABLE.
  void Drain();

 private:
  class Stream;

  // Both under the mutex.
  const std::set<Stream*>& StreamsOf(const std::string& game_id) const;
  void WakeLocked(Stream& stream);
  void ServeTurns();

  const Parts parts_;

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::unordered_map<std::string, std::set<Stream*>> by_game_;
  std::deque<Stream*> due_;
  int watchers_ = 0;
  bool draining_ = false;
  bool stopping_ = false;
  std::vector<std::thread> readers_;
};

}  // namespace railhead::game
