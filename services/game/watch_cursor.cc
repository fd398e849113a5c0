#include "services/game/watch_cursor.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/game/access.h"
#include "services/game/accounts/account_store.h"
#include "services/game/game_store.h"
#include "services/game/player_names.h"
#include "services/game/table/chat_store.h"
#include "services/runtime/status.h"

namespace railhead::game {

WatchCursor::WatchCursor(const Sources& sources, runtime::Credentials credentials,
                         const v1::WatchGameRequest& request)
    : sources_(sources),
      credentials_(std::move(credentials)),
      game_id_(request.game_id()),
      follows_(!request.stop_when_caught_up()),
      next_(request.from_sequence()) {
  if (request.has_from_message()) next_message_ = std::max<std::int64_t>(request.from_message(), 1);
}

WatchMessages WatchCursor::Read(const WatchNews& news) {
  if (names_.empty()) Admit();
  if (news.role) {
    if (news.role == runtime::Caller::Role::kNobody) RefuseToken();
    caller_.role = *news.role;
    ReadSeats();
  }
  if (next_message_ && (news.has_chat || *next_message_ <= news.messages)) caught_up_ = false;

  WatchMessages batch;
  for (const auto& message : news.entries) {
    if (!caught_up_ || message->entry().sequence() != next_) continue;
    batch.push_back(message);
    ++next_;
  }
  if (next_ <= news.head) caught_up_ = false;
  // The chat comes first, since the log's end ends the stream.
  if (!caught_up_ && batch.empty()) caught_up_ = ReadChat(batch) && ReadLog(batch);
  return batch;
}

void WatchCursor::Admit() {
  caller_ = sources_.authenticator.Identify(credentials_);
  const v1::Game game = ReadSeats();
  if (next_ < 0 || next_ > game.sequence() + 1) {
    throw runtime::StatusError(
        runtime::ErrorStatus(grpc::OUT_OF_RANGE, "NO_SUCH_SEQUENCE",
                             fmt::format("This game can be watched from 0 to {}, not from {}.",
                                         game.sequence() + 1, next_),
                             "from_sequence"));
  }
  has_the_end_ = game.status() == v1::GAME_STATUS_FINISHED && next_ > game.sequence();
}

v1::Game WatchCursor::ReadSeats() {
  v1::Game game = sources_.store.Get(game_id_);
  RequireSight(caller_, game);
  names_ = NamesOf(game);
  return game;
}

bool WatchCursor::ReadChat(WatchMessages& batch) {
  if (!next_message_) return true;
  auto lines = sources_.chat.Read(game_id_, *next_message_, kBatch);
  for (v1::ChatMessage& line : lines) {
    next_message_ = line.number() + 1;
    const auto message = std::make_shared<v1::WatchGameResponse>();
    *message->mutable_message() = std::move(line);
    batch.push_back(message);
  }
  return lines.size() < kBatch;
}

bool WatchCursor::ReadLog(WatchMessages& batch) {
  auto entries = sources_.store.ReadEntries(game_id_, next_, kBatch);
  const auto changes_seat = [](const v1::LogEntry& entry) {
    return entry.table_event().has_seat_changed();
  };
  if (std::ranges::any_of(entries, changes_seat)) ReadSeats();
  for (v1::LogEntry& entry : entries) {
    FillInNames(names_, entry);
    next_ = entry.sequence() + 1;
    has_the_end_ = !entry.progress().has_waiting();
    const auto message = std::make_shared<v1::WatchGameResponse>();
    *message->mutable_entry() = std::move(entry);
    batch.push_back(message);
  }
  return entries.size() < kBatch;
}

}  // namespace railhead::game
