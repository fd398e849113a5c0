#pragma once

#include <functional>
#include <string>

#include "engine/flow/title.h"
#include "services/statistics/archive/dependant.h"

namespace railhead::v1 {
class GameSummary;
}

namespace railhead::statistics {

// Keeps a summary of each stored log that people played from start to end.
class SummaryKeeper : public Dependant {
 public:
  explicit SummaryKeeper(TitleRegistry titles) : titles_(std::move(titles)) {}

  void GameReplayed(runtime::Transaction& transaction, RecordId id, const v1::GameRecord& record,
                    const v1::GameHistory& history) override;
  void ResultsChanged(runtime::Transaction& transaction, const std::vector<RecordId>& ids) override;

 private:
  const TitleRegistry titles_;
};

struct PeopleFilter {
  std::string title;  // as the engine spells it; empty for all
  int players = 0;    // 0 for any
};

// Changes whenever those summaries or their ratings may have, through any replica.
std::string EditionOfPeoplesGames(runtime::Database& database);

// Those summaries, each with the players' ratings over all titles as they stood before the game.
// Void games are left out, and corrected ones, whose log no longer tells their result.
void ReadPeoplesGames(runtime::Database& database, const PeopleFilter& filter,
                      const std::function<void(const v1::GameSummary&)>& take);

}  // namespace railhead::statistics
