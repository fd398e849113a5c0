#pragma once

#include <string>
#include <vector>

#include "services/runtime/database.h"
#include "services/statistics/archive/ids.h"

namespace railhead::v1 {
class GameHistory;
class GameRecord;
}  // namespace railhead::v1

namespace railhead::statistics {

// Keeps tables of its own in step with the archive. Each call comes inside the writer's
// transaction, with the archive locked, and may throw a StatusError to refuse the whole change.
class Dependant {
 public:
  virtual ~Dependant() = default;

  // A log was played through, for a new game or in a rebuild, and its row of `results` is there.
  // Rows that refer to that one ON DELETE CASCADE are gone before a rebuild comes here.
  virtual void GameReplayed(runtime::Transaction& /*transaction*/, RecordId /*id*/,
                            const v1::GameRecord& /*record*/, const v1::GameHistory& /*history*/) {}

  // These results are new, amended, put in a league, or have other players after a merge. All the
  // archive's tables but the ratings already say so. Not called in a rebuild.
  virtual void ResultsChanged(runtime::Transaction& /*transaction*/,
                              const std::vector<RecordId>& /*ids*/) {}

  // Names were merged into this player, or split off as this player: players.main_id has changed.
  // Comes before ResultsChanged for their games.
  virtual void PlayersRegrouped(runtime::Transaction& /*transaction*/, PlayerId /*player*/) {}

  // A file is about to be imported into this league. The season is 0 for none.
  virtual void CheckLeague(runtime::Transaction& /*transaction*/, const std::string& /*league*/,
                           int /*season*/) {}

  // A deleted account's name is to go from any free text, such as reasons and authors.
  virtual void NameErased(runtime::Transaction& /*transaction*/, const std::string& /*name*/,
                          const std::string& /*replacement*/) {}

  // The last step of a rebuild, with no statement timeout: empty your other derived tables and fill
  // them again. The rebuild deletes every row of `results`, so sources must refer to `records`.
  virtual void Rebuild(runtime::Transaction& /*transaction*/) {}
};

}  // namespace railhead::statistics
