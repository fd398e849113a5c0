#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "services/statistics/archive/outcome.h"

namespace railhead::statistics {

// Whether the day, title, players and scores are equal. Seats do not matter.
bool IsSameResult(const Outcome& one, const Outcome& other);

// Stored games that a file seems to lack, and may hold in a mended form. Each search is among those
// of the game's day and title.
class Lookalikes {
 public:
  void Add(const Outcome& stored);

  // These give each stored game only once.
  std::optional<RecordId> TakeSameResult(const Outcome& game);
  std::optional<RecordId> TakeSameWorths(const Outcome& game);
  // One with more than half of the players of the larger table.
  std::optional<RecordId> FindSimilarTable(const Outcome& game) const;

 private:
  using Index = std::multimap<std::string, RecordId>;

  std::optional<RecordId> Take(Index& index, const std::string& key);

  std::map<RecordId, std::vector<PlayerId>> tables_;  // of those not yet taken
  Index by_result_;
  Index by_worths_;
  std::map<std::pair<std::string, PlayerId>, std::vector<RecordId>> by_player_;
};

}  // namespace railhead::statistics
