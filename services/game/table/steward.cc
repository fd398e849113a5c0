#include "services/game/table/steward.h"

#include "services/game/game_store.h"
#include "services/game/live_games.h"
#include "services/game/scribe.h"
#include "services/game/table/server_moves.h"
#include "services/runtime/database_error.h"
#include "services/runtime/log.h"

namespace railhead::game {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kGamesInOnePass = 100;
constexpr std::chrono::seconds kRetryAfter{60};

}  // namespace

Steward::Steward(Parts parts)
    : parts_(std::move(parts)), thread_([this](const std::stop_token& stop) { Run(stop); }) {}

void Steward::Wake() {
  const std::lock_guard lock(mutex_);
  woken_ = true;
  wake_.notify_one();
}

void Steward::Run(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    try {
      if (AttendAll(stop)) continue;
    } catch (const runtime::DatabaseError& error) {
      runtime::LogWarning("bots and clocks wait for the database", {{"cause", error.what()}});
    }
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, parts_.poll_period, [this] { return woken_; });
    woken_ = false;
  }
}

bool Steward::AttendAll(const std::stop_token& stop) {
  std::erase_if(put_off_, [](const auto& game) { return game.second <= Clock::now(); });
  std::vector<std::string> skipped;
  for (const auto& [game_id, until] : put_off_) skipped.push_back(game_id);

  bool changed = false;
  for (const std::string& game_id : parts_.store.Due(parts_.clock(), skipped, kGamesInOnePass)) {
    if (stop.stop_requested()) break;
    try {
      changed |= Attend(game_id);
    } catch (const runtime::DatabaseError&) {
      throw;
    } catch (const std::exception& error) {
      runtime::LogError("the server cannot move in a game",
                        {{"game", game_id}, {"cause", error.what()}});
      put_off_[game_id] = Clock::now() + kRetryAfter;
    }
  }
  return changed;
}

bool Steward::Attend(const std::string& game_id) {
  // The game first: if an order is withdrawn after that, the commit fails.
  Draft draft = parts_.scribe.NewDraft(*parts_.games.Latest(game_id));
  std::vector<StoredOrder> orders = parts_.orders.List(game_id);
  for (const StoredOrder& order : orders) {
    if (order.seen_sequence > draft.summary().sequence()) return true;
  }
  const std::vector<StoredOrder> stopped =
      MakeServerMoves(parts_.store, parts_.scribe, std::move(orders), draft);
  // A lost race is progress too: somebody has moved.
  if (!draft.entries().empty() && !parts_.scribe.Commit(draft, std::nullopt)) {
    parts_.games.Forget(game_id);
    return true;
  }
  for (const StoredOrder& order : stopped) {
    parts_.orders.Stop(game_id, order, order.terms.stopped_because());
  }
  return !draft.entries().empty() || !stopped.empty();
}

}  // namespace railhead::game
