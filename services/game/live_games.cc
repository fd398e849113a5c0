#include "services/game/live_games.h"

#include <algorithm>

#include "services/game/game_metrics.h"
#include "services/game/game_store.h"
#include "services/runtime/status.h"
#include "services/wire/action.h"

namespace railhead::game {

LiveGames::Snapshot LiveGames::Latest(const std::string& game_id) {
  Snapshot known = Cached(game_id);
  if (!known) return Load(game_id);
  const BareLog missed = store_.ReadActions(game_id, known->summary.sequence() + 1);
  const auto rewinds = [](const v1::LogEntry& entry) { return entry.table_event().has_rewound(); };
  if (missed.seats_version != known->seats_version || std::ranges::any_of(missed.entries, rewinds))
    return Load(game_id);
  return missed.entries.empty() ? known : Advance(*known, missed.entries);
}

LiveGames::Snapshot LiveGames::LastKnown(const std::string& game_id) {
  const Snapshot known = Cached(game_id);
  return known ? known : Load(game_id);
}

void LiveGames::Remember(Snapshot game) {
  const std::lock_guard lock(mutex_);
  const auto [place, is_new] = by_id_.try_emplace(game->summary.id());
  if (!is_new) {
    Snapshot& known = *place->second;
    if (std::pair(known->summary.sequence(), known->seats_version) <
        std::pair(game->summary.sequence(), game->seats_version)) {
      known.swap(game);  // so that the older is freed outside the lock
    }
    return;
  }
  place->second = by_use_.insert(by_use_.begin(), std::move(game));
  if (std::ssize(by_use_) > capacity_) {
    by_id_.erase(by_use_.back()->summary.id());
    by_use_.pop_back();
  }
  metrics_.cached_games.Set(static_cast<double>(by_use_.size()));
}

void LiveGames::Forget(const std::string& game_id) {
  const std::lock_guard lock(mutex_);
  if (const auto forgotten = by_id_.extract(game_id)) by_use_.erase(forgotten.mapped());
  metrics_.cached_games.Set(static_cast<double>(by_use_.size()));
}

std::shared_ptr<const Ruleset> LiveGames::Rules(GameSetup setup) {
  setup.seed = 0;
  const std::string key = wire::ToWire(setup).SerializeAsString();
  const std::lock_guard lock(rules_mutex_);
  if (const auto found = rules_.find(key); found != rules_.end()) {
    if (auto shared = found->second.lock()) return shared;
  }
  // Seldom, since a title with many draws has rules for each game.
  if (rules_.size() > 2 * rules_after_sweep_) {
    std::erase_if(rules_, [](const auto& entry) { return entry.second.expired(); });
    rules_after_sweep_ = rules_.size();
  }
  auto rules = titles_.Rules(setup);
  rules_[key] = rules;
  return rules;
}

LiveGames::Snapshot LiveGames::Cached(const std::string& game_id) {
  const std::lock_guard lock(mutex_);
  const auto found = by_id_.find(game_id);
  if (found == by_id_.end()) return nullptr;
  by_use_.splice(by_use_.begin(), by_use_, found->second);
  return *found->second;
}

LiveGames::Snapshot LiveGames::Load(const std::string& game_id) {
  // The log first: seats that are newer than its version are noticed, and older ones would not be.
  const BareLog log = store_.ReadActions(game_id, 0);
  LiveGame game{.summary = store_.Get(game_id), .seats_version = log.seats_version};
  try {
    game.rules = Rules(wire::FromWire(game.summary.setup()));
  } catch (const InvalidSetup& error) {
    throw runtime::StatusError(runtime::ErrorStatus(
        grpc::FAILED_PRECONDITION, "RULES_UNKNOWN",
        "This release does not have the rules of game " + game_id + ": " + error.what()));
  }
  return Advance(std::move(game), log.entries);
}

LiveGames::Snapshot LiveGames::Advance(LiveGame game, std::span<const v1::LogEntry> entries) {
  Replay(game, entries);
  metrics_.replayed_entries.Increment(static_cast<double>(entries.size()));
  auto advanced = std::make_shared<const LiveGame>(std::move(game));
  Remember(advanced);
  return advanced;
}

}  // namespace railhead::game
