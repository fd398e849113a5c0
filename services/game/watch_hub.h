#pragma once

#include <grpcpp/support/server_callback.h>

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <limits>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

#include "railhead/v1/game.pb.h"
#include "services/runtime/caller.h"

namespace railhead::game {

class ChatStore;
class GameStore;
struct GameMetrics;

// Serves WatchGame. A stream reads the stored log at its own client's pace, a batch at a time, so a
// slow client holds up nobody and misses nothing. A stream needs no thread while it waits. Safe to
// use from any thread.
class WatchHub {
 public:
  // For Wake: news that is not in the log.
  static constexpr std::int64_t kChat = std::numeric_limits<std::int64_t>::max();

  WatchHub(GameStore& store, ChatStore& chat, runtime::Authenticator& authenticator,
           GameMetrics& metrics, int max_watchers);
  // The server must have stopped.
  ~WatchHub();

  grpc::ServerWriteReactor<v1::WatchGameResponse>* Open(runtime::Credentials credentials,
                                                        const v1::WatchGameRequest& request);

  // The game's log now reaches this entry. Harmless to repeat.
  void Wake(const std::string& game_id, std::int64_t sequence);
  std::vector<std::string> WatchedGames();

  // Ends all streams, and later ones too, with UNAVAILABLE.
  void Drain();

 private:
  class Stream;

  void ServeTurns();
  void WakeLocked(Stream& stream);

  GameStore& store_;
  ChatStore& chat_;
  runtime::Authenticator& authenticator_;
  GameMetrics& metrics_;
  const int max_watchers_;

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
