#include "services/statistics/league/league_dependant.h"

#include "services/statistics/league/league_store.h"
#include "services/statistics/league/season_store.h"
#include "services/statistics/league/season_trail.h"

namespace railhead::statistics {

void LeagueDependant::GameReplayed(runtime::Transaction& transaction, RecordId id,
                                   const v1::GameRecord& /*record*/,
                                   const v1::GameHistory& /*history*/) {
  // The game service records a game under its id.
  transaction.Execute(R"(
    WITH played AS (
      UPDATE statistics.fixtures SET record_id = $1
      WHERE game_id = (SELECT source_key FROM statistics.records WHERE id = $1)
        AND record_id IS NULL AND NOT EXISTS (SELECT FROM statistics.fixtures WHERE record_id = $1)
      RETURNING league, season)
    INSERT INTO statistics.result_leagues (record_id, league, season)
    SELECT $1, league, season FROM played ON CONFLICT DO NOTHING)",
                      {id});
}

void LeagueDependant::CheckLeague(runtime::Transaction& transaction, const std::string& league_id,
                                  int season) {
  LoadLeague(transaction, league_id);
  if (season != 0) LoadSeason(transaction, league_id, season);
}

void LeagueDependant::NameErased(runtime::Transaction& transaction, const std::string& name,
                                 const std::string& replacement) {
  EraseNameFromChanges(transaction, name, replacement);
}

}  // namespace railhead::statistics
