#include "services/game/watch_hub.h"

#include <fmt/core.h>

#include <algorithm>

#include "services/game/access.h"
#include "services/game/game_metrics.h"
#include "services/game/game_store.h"
#include "services/game/player_names.h"
#include "services/game/table/chat_store.h"
#include "services/runtime/guard.h"
#include "services/runtime/status.h"

namespace railhead::game {
namespace {

using Reactor = grpc::ServerWriteReactor<v1::WatchGameResponse>;

constexpr int kBatchEntries = 64;
constexpr int kReaderThreads = 2;

grpc::Status ShuttingDown() {
  return runtime::ErrorStatus(
      grpc::UNAVAILABLE, "SHUTTING_DOWN",
      "The service is stopping. Watch again from the next sequence number.");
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
        credentials_(std::move(credentials)),
        game_id_(request.game_id()),
        follows_(!request.stop_when_caught_up()),
        next_(request.from_sequence()) {
    if (request.has_from_message()) next_message_ = request.from_message();
  }

  // On a reader thread, which may block.
  void TakeTurn() {
    const grpc::Status status = runtime::Guard([this] { return ReadBatch(); });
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
      hub_.metrics_.watchers.Set(--hub_.watchers_);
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
  bool Wants(std::int64_t sequence) const { return !resting || next_ <= sequence; }
  bool resting = false;
  bool woken = false;  // since its last read began
  bool cancelled = false;

 private:
  v1::Game ReadSeats() {
    v1::Game game = hub_.store_.Get(game_id_);
    RequireSight(caller_, game);
    names_ = NamesOf(game);
    return game;
  }

  grpc::Status ReadBatch() {
    if (names_.empty()) {
      caller_ = hub_.authenticator_.Identify(credentials_);
      const v1::Game game = ReadSeats();
      if (next_ < 0 || next_ > game.sequence() + 1) {
        return runtime::ErrorStatus(
            grpc::OUT_OF_RANGE, "NO_SUCH_SEQUENCE",
            fmt::format("This game can be watched from 0 to {}, not from {}.", game.sequence() + 1,
                        next_),
            "from_sequence");
      }
      has_the_end_ = game.status() == v1::GAME_STATUS_FINISHED && next_ > game.sequence();
    }
    caught_up_ = ReadChat() && ReadLog();
    return grpc::Status::OK;
  }

  // Each gives whether it has read all that there is. The chat comes first, since the log's end
  // ends the stream.
  bool ReadChat() {
    if (!next_message_) return true;
    auto messages = hub_.chat_.Read(game_id_, *next_message_, kBatchEntries);
    for (v1::ChatMessage& message : messages) {
      next_message_ = message.number() + 1;
      *batch_.emplace_back().mutable_message() = std::move(message);
    }
    return messages.size() < kBatchEntries;
  }

  bool ReadLog() {
    auto entries = hub_.store_.ReadEntries(game_id_, next_, kBatchEntries);
    const auto changes_seat = [](const v1::LogEntry& entry) {
      return entry.table_event().has_seat_changed();
    };
    if (std::ranges::any_of(entries, changes_seat)) ReadSeats();
    for (v1::LogEntry& entry : entries) {
      FillInNames(names_, entry);
      next_ = entry.sequence() + 1;
      has_the_end_ = !entry.progress().has_waiting();
      *batch_.emplace_back().mutable_entry() = std::move(entry);
    }
    return entries.size() < kBatchEntries;
  }

  void Proceed() {
    if (sent_of_batch_ < batch_.size()) {
      StartWrite(&batch_[sent_of_batch_++]);
      return;
    }
    batch_ = std::vector<v1::WatchGameResponse>();
    sent_of_batch_ = 0;
    if (caught_up_ && (has_the_end_ || !follows_)) {
      Close(grpc::Status::OK);
      return;
    }
    const std::lock_guard lock(hub_.mutex_);
    resting = true;
    if (woken || !caught_up_) hub_.WakeLocked(*this);
  }

  WatchHub& hub_;
  const runtime::Credentials credentials_;
  const std::string game_id_;
  const bool follows_;
  std::int64_t next_;
  std::optional<std::int64_t> next_message_;  // none if the chat is not wanted
  runtime::Caller caller_;
  std::vector<std::string> names_;  // empty until the first read
  std::vector<v1::WatchGameResponse> batch_;
  std::size_t sent_of_batch_ = 0;
  bool caught_up_ = false;
  bool has_the_end_ = false;
};

WatchHub::WatchHub(GameStore& store, ChatStore& chat, runtime::Authenticator& authenticator,
                   GameMetrics& metrics, int max_watchers)
    : store_(store),
      chat_(chat),
      authenticator_(authenticator),
      metrics_(metrics),
      max_watchers_(max_watchers) {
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
  if (watchers_ >= max_watchers_) {
    return new RefusedStream(runtime::ErrorStatus(
        grpc::RESOURCE_EXHAUSTED, "TOO_MANY_WATCHERS",
        fmt::format("This service keeps at most {} streams open.", max_watchers_)));
  }
  auto* stream = new Stream(*this, std::move(credentials), request);
  by_game_[request.game_id()].insert(stream);
  metrics_.watchers.Set(++watchers_);
  due_.push_back(stream);
  has_work_.notify_one();
  return stream;
}

void WatchHub::Wake(const std::string& game_id, std::int64_t sequence) {
  const std::lock_guard lock(mutex_);
  const auto streams = by_game_.find(game_id);
  if (streams == by_game_.end()) return;
  for (Stream* stream : streams->second) {
    if (stream->Wants(sequence)) WakeLocked(*stream);
  }
}

std::vector<std::string> WatchHub::WatchedGames() {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> ids;
  for (const auto& [id, streams] : by_game_) {
    // A busy stream may not have found its game yet, and is about to read anyway.
    if (std::ranges::any_of(streams, &Stream::resting)) ids.push_back(id);
  }
  return ids;
}

void WatchHub::Drain() {
  const std::lock_guard lock(mutex_);
  draining_ = true;
  for (const auto& [id, streams] : by_game_) {
    for (Stream* stream : streams) WakeLocked(*stream);
  }
}

void WatchHub::WakeLocked(Stream& stream) {
  stream.woken = true;
  if (!stream.resting) return;
  stream.resting = false;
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
    stream.woken = false;
    const bool cancelled = stream.cancelled;
    const bool draining = draining_;
    lock.unlock();

    if (cancelled || draining) {
      stream.Close(cancelled ? grpc::Status::CANCELLED : ShuttingDown());
    } else {
      stream.TakeTurn();
    }
  }
}

}  // namespace railhead::game
