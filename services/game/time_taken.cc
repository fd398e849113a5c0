#include "services/game/time_taken.h"

#include <algorithm>
#include <chrono>

#include "services/game/timestamps.h"

namespace railhead::game {

std::vector<std::optional<std::int64_t>> SecondsTaken(GameStore& store, const v1::Game& game) {
  using std::chrono::microseconds;
  constexpr int kPage = 1000;
  std::vector<std::optional<std::int64_t>> seconds(game.players_size());
  if (game.imported()) return seconds;

  std::vector<microseconds> waited(game.players_size());
  std::vector<bool> has_moved(game.players_size());
  std::vector<bool> changed_hands(game.players_size());
  std::optional<int> awaited;
  runtime::Time since;
  for (std::int64_t from = 0; from <= game.sequence(); from += kPage) {
    for (const v1::LogEntry& entry : store.ReadEntries(game.id(), from, kPage)) {
      const runtime::Time now = ToTime(entry.time());
      // Replicas' clocks can differ.
      if (awaited) waited.at(*awaited) += std::max(microseconds(0), now - since);
      since = now;
      if (entry.has_action()) has_moved.at(entry.action().seat()) = true;
      if (entry.table_event().has_seat_changed()) {
        const int seat = entry.table_event().seat();
        changed_hands.at(seat) = has_moved.at(seat);
        waited.at(seat) = {};
      }
      const v1::Progress& progress = entry.progress();
      awaited = progress.has_waiting() && !progress.waiting().automatic()
                    ? std::optional(progress.waiting().seat())
                    : std::nullopt;
    }
  }
  for (int seat = 0; seat < game.players_size(); ++seat) {
    if (changed_hands[seat] || game.players(seat).played_by_server()) continue;
    seconds[seat] = std::chrono::round<std::chrono::seconds>(waited[seat]).count();
  }
  return seconds;
}

}  // namespace railhead::game
