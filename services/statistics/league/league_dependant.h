#pragma once

#include "services/statistics/archive/dependant.h"

namespace railhead::statistics {

// What leagues do when the archive changes.
class LeagueDependant final : public Dependant {
 public:
  // Gives a hosted game's result to its fixture.
  void GameReplayed(runtime::Transaction& transaction, RecordId id, const v1::GameRecord& record,
                    const v1::GameHistory& history) override;
  void CheckLeague(runtime::Transaction& transaction, const std::string& league_id,
                   int season) override;
  void NameErased(runtime::Transaction& transaction, const std::string& name,
                  const std::string& replacement) override;
};

}  // namespace railhead::statistics
