#include "services/game/move_relay.h"

#include <sstream>
#include <utility>

#include "services/game/game_store.h"
#include "services/game/watch_hub.h"
#include "services/runtime/log.h"

namespace railhead::game {
namespace {

constexpr char kChannel[] = "railhead_game_moves";
constexpr std::size_t kFullPayloadBytes = 7'000;  // PostgreSQL takes up to 8,000
constexpr std::chrono::milliseconds kBatchTime{25};
constexpr std::size_t kMostUnsent = 10'000;

}  // namespace

MoveRelay::MoveRelay(runtime::Database& database, GameStore& store, WatchHub& hub,
                     std::chrono::milliseconds poll_period)
    : database_(database),
      store_(store),
      hub_(hub),
      poll_period_(poll_period),
      listener_(database.options(), kChannel,
                {.on_notification = [this](const std::string& payload) { Receive(payload); },
                 .on_listening = [this] { Poll(); }}),
      thread_([this](const std::stop_token& stop) { Run(stop); }) {}

void MoveRelay::Announce(const std::string& game_id, std::int64_t sequence) {
  hub_.Wake(game_id, sequence);
  const std::lock_guard lock(mutex_);
  if (unsent_.size() >= kMostUnsent) return;
  std::int64_t& head = unsent_[game_id];
  head = std::max(head, sequence);
  if (unsent_.size() == 1) announced_.notify_one();
}

void MoveRelay::Run(const std::stop_token& stop) {
  auto next_poll = std::chrono::steady_clock::now() + poll_period_;
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    announced_.wait_until(lock, stop, next_poll, [this] { return !unsent_.empty(); });
    const Heads heads = std::exchange(unsent_, {});
    lock.unlock();

    Send(heads);
    if (std::chrono::steady_clock::now() >= next_poll && !stop.stop_requested()) {
      Poll();
      next_poll = std::chrono::steady_clock::now() + poll_period_;
    }
    std::this_thread::sleep_for(kBatchTime);
  }
  const std::lock_guard lock(mutex_);
  Send(unsent_);
}

void MoveRelay::Send(const Heads& heads) {
  try {
    std::string payload;
    for (const auto& [game_id, sequence] : heads) {
      payload += game_id + ' ' + std::to_string(sequence) + ' ';
      if (payload.size() > kFullPayloadBytes) {
        database_.Notify(kChannel, payload);
        payload.clear();
      }
    }
    if (!payload.empty()) database_.Notify(kChannel, payload);
  } catch (const runtime::DatabaseError& error) {
    runtime::LogWarning("moves were not announced to other replicas", {{"cause", error.what()}});
  }
}

void MoveRelay::Receive(const std::string& payload) {
  std::istringstream words(payload);
  std::string game_id;
  for (std::int64_t sequence = 0; words >> game_id >> sequence;) hub_.Wake(game_id, sequence);
}

void MoveRelay::Poll() {
  const std::vector<std::string> watched = hub_.WatchedGames();
  try {
    hub_.CheckTokens();
    if (watched.empty()) return;
    for (const GameHead& head : store_.Heads(watched)) {
      hub_.Wake(head.game_id, head.sequence);
      hub_.WakeChat(head.game_id, head.messages);
    }
  } catch (const runtime::DatabaseError& error) {
    runtime::LogWarning("watched games were not polled", {{"cause", error.what()}});
  }
}

}  // namespace railhead::game
