#pragma once

#include <string>

#include "services/cli/online/filter_options.h"
#include "services/cli/report_output.h"

namespace railhead::cli {

// Each command takes those that it has flags for.
struct ScoreboardOptions {
  std::string player;  // or a part of a name, to search for
  std::string opponent;
  FilterOptions filter;
  int min_games = 0;
  int limit = 50;
  OutputOptions output;
};

void ShowLeaderboard(const ScoreboardOptions& options);
void ListPlayers(const ScoreboardOptions& options);
void ShowPlayer(const ScoreboardOptions& options);
void ShowHeadToHead(const ScoreboardOptions& options);
void ShowOverview(const ScoreboardOptions& options);
void ShowRecords(const ScoreboardOptions& options);
void ShowSeatAdvantage(const ScoreboardOptions& options);
void ShowPredictions(const ScoreboardOptions& options);

}  // namespace railhead::cli
