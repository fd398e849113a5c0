#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "railhead/v1/game.pb.h"
#include "services/runtime/caller.h"

namespace railhead::game {

class ChatStore;
class GameStore;

using WatchMessages = std::vector<std::shared_ptr<const v1::WatchGameResponse>>;

// What has been heard about a watcher's game and token since its last read.
struct WatchNews {
  // Entries that this replica has committed, which spare a query if they come next.
  WatchMessages entries;
  std::int64_t head = -1;     // the log is at least this long
  std::int64_t messages = 0;  // and the chat
  bool has_chat = false;      // of unknown number
  std::optional<runtime::Caller::Role> role;
};

// One watcher's place in a game's log and chat, and their right to read on.
class WatchCursor {
 public:
  // Of the log, and of the chat.
  static constexpr int kBatch = 64;

  struct Sources {
    GameStore& store;
    ChatStore& chat;
    runtime::Authenticator& authenticator;
  };

  WatchCursor(const Sources& sources, runtime::Credentials credentials,
              const v1::WatchGameRequest& request);

  // The next batch, which may be empty. It may block, and throws to end the stream.
  WatchMessages Read(const WatchNews& news);

  bool caught_up() const { return caught_up_; }
  bool has_ended() const { return caught_up_ && (has_the_end_ || !follows_); }
  // Nobody until the first read.
  const runtime::Caller& caller() const { return caller_; }

 private:
  void Admit();
  v1::Game ReadSeats();
  // Each gives whether it has read all that there is.
  bool ReadChat(WatchMessages& batch);
  bool ReadLog(WatchMessages& batch);

  const Sources sources_;
  const runtime::Credentials credentials_;
  const std::string game_id_;
  const bool follows_;
  std::int64_t next_;
  std::optional<std::int64_t> next_message_;  // none if the chat is not wanted
  runtime::Caller caller_;
  std::vector<std::string> names_;  // empty until the first read
  bool caught_up_ = false;
  bool has_the_end_ = false;
};

}  // namespace railhead::game
