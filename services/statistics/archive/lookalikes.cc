#include "services/statistics/archive/lookalikes.h"

#include <fmt/format.h>

#include <algorithm>

#include "services/results/player_name.h"

namespace railhead::statistics {
namespace {

std::string OccasionOf(const Outcome& game) {
  return fmt::format("{} {}", game.says.finished_at.time_since_epoch().count(),
                     results::NameKey(game.says.title));
}

std::string ResultOf(const Outcome& game) {
  const Version& says = game.says;
  std::vector<std::string> scores;
  scores.reserve(says.places.size());
  for (std::size_t seat = 0; seat < says.places.size(); ++seat) {
    scores.push_back(fmt::format("{} {} {}", game.player_ids[seat], says.places[seat],
                                 says.places_only ? "" : std::to_string(says.net_worths[seat])));
  }
  std::ranges::sort(scores);
  return fmt::format("{}\n{}", OccasionOf(game), fmt::join(scores, ","));
}

std::string WorthsOf(const Outcome& game) {
  std::vector<int> worths = game.says.net_worths;
  std::ranges::sort(worths);
  return fmt::format("{}\n{}", OccasionOf(game), fmt::join(worths, ","));
}

}  // namespace

bool IsSameResult(const Outcome& one, const Outcome& other) {
  return ResultOf(one) == ResultOf(other);
}

void Lookalikes::Add(const Outcome& stored) {
  tables_[stored.id] = stored.player_ids;
  by_result_.emplace(ResultOf(stored), stored.id);
  if (!stored.says.places_only) by_worths_.emplace(WorthsOf(stored), stored.id);
  const std::string occasion = OccasionOf(stored);
  for (const PlayerId player : stored.player_ids)
    by_player_[{occasion, player}].push_back(stored.id);
}

std::optional<RecordId> Lookalikes::TakeSameResult(const Outcome& game) {
  return Take(by_result_, ResultOf(game));
}

std::optional<RecordId> Lookalikes::TakeSameWorths(const Outcome& game) {
  return game.says.places_only ? std::nullopt : Take(by_worths_, WorthsOf(game));
}

std::optional<RecordId> Lookalikes::FindSimilarTable(const Outcome& game) const {
  const std::string occasion = OccasionOf(game);
  // Every name that the archive lacks has the id 0.
  const auto sat_there = [&](PlayerId player) {
    return player != 0 && std::ranges::count(game.player_ids, player) > 0;
  };
  for (const PlayerId player : game.player_ids) {
    const auto played = by_player_.find({occasion, player});
    if (played == by_player_.end()) continue;
    for (const RecordId id : played->second) {
      const auto table = tables_.find(id);
      if (table == tables_.end()) continue;
      const auto larger = std::max(std::ssize(table->second), std::ssize(game.player_ids));
      if (std::ranges::count_if(table->second, sat_there) * 2 > larger) return id;
    }
  }
  return std::nullopt;
}

std::optional<RecordId> Lookalikes::Take(Index& index, const std::string& key) {
  for (auto at = index.lower_bound(key); at != index.end() && at->first == key;) {
    const RecordId id = at->second;
    at = index.erase(at);
    if (tables_.erase(id) > 0) return id;
  }
  return std::nullopt;
}

}  // namespace railhead::statistics
