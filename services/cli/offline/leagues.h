#pragma once

#include "services/cli/league_options.h"

namespace railhead::cli {

void PrintFileStandings(const LeagueOptions& options);
// One name that is a number stands for so many players.
void PrintSchedule(const LeagueOptions& options);

}  // namespace railhead::cli
