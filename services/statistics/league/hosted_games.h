#pragma once

#include <map>
#include <string>
#include <vector>

#include "services/statistics/accounts.h"
#include "services/statistics/league/season_changes.h"

// Starting fixtures takes three steps, so that no lock is held while the game service works. If
// the last is lost, doing all again finds the same games.

namespace railhead::statistics {

struct GamesToHost {
  struct Game {
    Fixture fixture;           // as it was when it was chosen
    std::string game_id = {};  // once it has been made
    std::string failure = {};  // or else why not
  };

  std::string league_name;
  Season season;
  std::vector<Game> games;
  std::map<PlayerId, std::vector<std::string>>
      name_keys;  // all of each player's, the main one first
};

// Each throws a StatusError.
GamesToHost ChooseFixtures(runtime::Transaction& transaction,
                           const v1::StartFixturesRequest& request);
void CreateGames(const Accounts& accounts, GamesToHost& plan);
// Fills in the response but for its season. Gives a line for the trail, unless nothing changed.
std::string AttachGames(const SeasonEdit& edit, const GamesToHost& plan,
                        v1::StartFixturesResponse& response);

}  // namespace railhead::statistics
