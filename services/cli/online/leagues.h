#pragma once

// The commands under `league` that call the statistics service.

#include "services/cli/league_options.h"

namespace railhead::cli {

// leagues.cc
void ListLeagues(const LeagueOptions& options);
void CreateLeague(const LeagueOptions& options);
void UpdateLeague(const LeagueOptions& options);
void ShowLeague(const LeagueOptions& options);
void ShowStandings(const LeagueOptions& options);
void ShowFixtures(const LeagueOptions& options);
void ShowSeasonTrail(const LeagueOptions& options);
void CreateSeason(const LeagueOptions& options);
void StartFixtures(const LeagueOptions& options);
void ImportSeasonResults(const LeagueOptions& options);

// season_changes.cc
void RenameSeason(const LeagueOptions& options);
void ChangeRules(const LeagueOptions& options);
void PlacePlayer(const LeagueOptions& options);
void WithdrawPlayer(const LeagueOptions& options);
void DrawSchedule(const LeagueOptions& options);
void AddFixture(const LeagueOptions& options);
void EnterResult(const LeagueOptions& options);
void LinkResult(const LeagueOptions& options);
void VoidFixture(const LeagueOptions& options);
void RecordForfeit(const LeagueOptions& options);
void NameSubstitute(const LeagueOptions& options);
void AdjustPoints(const LeagueOptions& options);
void CloseSeason(const LeagueOptions& options);
void ReopenSeason(const LeagueOptions& options);

}  // namespace railhead::cli
