#include "services/game/watch_hub.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "services/game/game_metrics.h"
#include "services/game/player_names.h"
#include "services/runtime/guard.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using Clock = std::chrono::steady_clock;
using Reactor = grpc::ServerWriteReactor<v1::WatchGameResponse>;

constexpr int kReaderThreads = 2;

grpc::Status ShuttingDown() {
  return runtime::ErrorStatus(
      grpc::UNAVAILABLE, "SHUTTING_DOWN",
      "The service is stopping. Watch again from the next sequence number.");
}

grpc::Status WaitedTooLong() {
  return runtime::ErrorStatus(
      grpc::UNAVAILABLE, "DATABASE_UNAVAILABLE",
      "The database is not keeping up. Watch again from the next sequence number.");
}

class RefusedStream final : public Reactor {
 public:
  explicit RefusedStream(const grpc::Status& status) { Finish(status); }
  void OnDone() override { delete this; }
};

}  // namespace

// At any moment one party has the stream's turn: the hub's queue, a reader thread, a write in
// flight, or nobody while it rests. Only that party writes or finishes, and it touches the stream
// no more once it has passed the turn on.
class WatchHub::Stream final : public Reactor {
 public:
  Stream(WatchHub& hub, runtime::Credentials credentials, const v1::WatchGameRequest& request)
      : hub_(hub),
        game_id_(request.game_id()),
        cursor_(hub.parts_.sources, std::move(credentials), request) {}

  // On a reader thread, which may block.
  void TakeTurn(const WatchNews& heard) {
    const grpc::Status status = runtime::Guard([&] {
      batch_ = cursor_.Read(heard);
      return grpc::Status::OK;
    });
    if (status.ok()) {
      Proceed();
    } else {
      Close(status);
    }
  }

  void Close(const grpc::Status& status) {
    {
      const std::lock_guard lock(hub_.mutex_);
      const auto streams = hub_.by_game_.find(game_id_);
      streams->second.erase(this);
      if (streams->second.empty()) hub_.by_game_.erase(streams);
      hub_.parts_.metrics.watchers.Set(--hub_.watchers_);
    }
    Finish(status);
  }

  void OnWriteDone(bool ok) override {
    if (ok) {
      Proceed();
    } else {
      Close(grpc::Status::CANCELLED);
    }
  }

  void OnCancel() override {
    const std::lock_guard lock(hub_.mutex_);
    cancelled = true;
    hub_.WakeLocked(*this);
  }

  void OnDone() override { delete this; }

  // Under the hub's mutex.
  WatchNews TakeNews() {
    woken = false;
    return std::exchange(news, {.head = news.head, .messages = news.messages});
  }
  WatchNews news;
  std::string token_id;  // with the role, as of its last batch
  runtime::Caller::Role role = runtime::Caller::Role::kNobody;
  Clock::time_point due_since;
  bool resting = true;
  bool woken = false;  // since its last read began
  bool cancelled = false;

 private:
  void Proceed() {
    if (sent_of_batch_ < batch_.size()) {
      StartWrite(batch_[sent_of_batch_++].get());
      return;
    }
    batch_ = WatchMessages();
    sent_of_batch_ = 0;
    if (cursor_.has_ended()) {
      Close(grpc::Status::OK);
      return;
    }
    const std::lock_guard lock(hub_.mutex_);
    token_id = cursor_.caller().token_id;
    role = cursor_.caller().role;
    resting = true;
    if (woken || !cursor_.caught_up()) hub_.WakeLocked(*this);
  }

  WatchHub& hub_;
  const std::string game_id_;
  WatchCursor cursor_;
  WatchMessages batch_;
  std::size_t sent_of_batch_ = 0;
};

WatchHub::WatchHub(Parts parts) : parts_(std::move(parts)) {
  for (int reader = 0; reader < kReaderThreads; ++reader) {
    readers_.emplace_back(&WatchHub::ServeTurns, this);
  }
}

WatchHub::~WatchHub() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  has_work_.notify_all();
  for (std::thread& reader : readers_) reader.join();
}

Reactor* WatchHub::Open(runtime::Credentials credentials, const v1::WatchGameRequest& request) {
  const std::lock_guard lock(mutex_);
  if (draining_) return new RefusedStream(ShuttingDown());
  if (watchers_ >= parts_.max_watchers) {
    return new RefusedStream(runtime::ErrorStatus(
        grpc::RESOURCE_EXHAUSTED, "TOO_MANY_WATCHERS",
        fmt::format("This service keeps at most {} streams open.", parts_.max_watchers)));
  }
  auto* stream = new Stream(*this, std::move(credentials), request);
  by_game_[request.game_id()].insert(stream);
  parts_.metrics.watchers.Set(++watchers_);
  WakeLocked(*stream);
  return stream;
}

void WatchHub::Hand(const v1::Game& game, std::span<const v1::LogEntry> entries) {
  // A stream reads the end for itself, and so the last of the chat before it.
  if (game.status() == v1::GAME_STATUS_FINISHED) return;
  std::unique_lock lock(mutex_);
  if (StreamsOf(game.id()).empty()) return;
  lock.unlock();

  const std::vector<std::string> names = NamesOf(game);
  WatchMessages messages;
  for (const v1::LogEntry& entry : entries) {
    const auto message = std::make_shared<v1::WatchGameResponse>();
    FillInNames(names, *message->mutable_entry() = entry);
    messages.push_back(message);
  }
  lock.lock();
  for (Stream* stream : StreamsOf(game.id())) {
    WatchMessages& held = stream->news.entries;
    if (held.size() + messages.size() > WatchCursor::kBatch) continue;
    held.insert(held.end(), messages.begin(), messages.end());
  }
}

void WatchHub::Wake(const std::string& game_id, std::int64_t sequence) {
  const std::lock_guard lock(mutex_);
  for (Stream* stream : StreamsOf(game_id)) {
    if (sequence <= stream->news.head) continue;
    if (sequence == kChat) {
      stream->news.has_chat = true;
    } else {
      stream->news.head = sequence;
    }
    WakeLocked(*stream);
  }
}

void WatchHub::WakeChat(const std::string& game_id, std::int64_t message) {
  const std::lock_guard lock(mutex_);
  for (Stream* stream : StreamsOf(game_id)) {
    if (message <= stream->news.messages) continue;
    stream->news.messages = message;
    WakeLocked(*stream);
  }
}

std::vector<std::string> WatchHub::WatchedGames() {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> ids;
  for (const auto& [id, streams] : by_game_) {
    // A busy stream may not have found its game yet. The next poll will do for it.
    if (std::ranges::any_of(streams, &Stream::resting)) ids.push_back(id);
  }
  return ids;
}

void WatchHub::CheckTokens() {
  std::vector<std::string> token_ids;
  std::unique_lock lock(mutex_);
  for (const auto& [id, streams] : by_game_) {
    for (const Stream* stream : streams) {
      if (!stream->token_id.empty()) token_ids.push_back(stream->token_id);
    }
  }
  lock.unlock();
  if (token_ids.empty()) return;

  const TokenRoles roles = parts_.read_roles(token_ids);
  lock.lock();
  for (const auto& [id, streams] : by_game_) {
    for (Stream* stream : streams) {
      const auto found = roles.find(stream->token_id);
      if (found == roles.end() || found->second == stream->role) continue;
      stream->news.role = found->second;
      WakeLocked(*stream);
    }
  }
}

void WatchHub::Drain() {
  const std::lock_guard lock(mutex_);
  draining_ = true;
  for (const auto& [id, streams] : by_game_) {
    for (Stream* stream : streams) WakeLocked(*stream);
  }
}

const std::set<WatchHub::Stream*>& WatchHub::StreamsOf(const std::string& game_id) const {
  static const std::set<Stream*> kNone;
  const auto found = by_game_.find(game_id);
  return found == by_game_.end() ? kNone : found->second;
}

void WatchHub::WakeLocked(Stream& stream) {
  stream.woken = true;
  if (!stream.resting) return;
  stream.resting = false;
  stream.due_since = Clock::now();
  due_.push_back(&stream);
  has_work_.notify_one();
}

void WatchHub::ServeTurns() {
  while (true) {
    std::unique_lock lock(mutex_);
    has_work_.wait(lock, [this] { return stopping_ || !due_.empty(); });
    if (due_.empty()) return;
    Stream& stream = *due_.front();
    due_.pop_front();
    const WatchNews news = stream.TakeNews();
    const bool cancelled = stream.cancelled;
    const bool draining = draining_;
    const bool is_late = Clock::now() - stream.due_since > parts_.longest_wait;
    lock.unlock();

    if (cancelled) {
      stream.Close(grpc::Status::CANCELLED);
    } else if (draining || is_late) {
      stream.Close(draining ? ShuttingDown() : WaitedTooLong());
    } else {
      stream.TakeTurn(news);
    }
  }
}

}  // namespace railhead::game
