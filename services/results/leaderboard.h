#pragma once

#include <span>
#include <string>
#include <vector>

#include "services/results/elo.h"
#include "services/results/openskill.h"
#include "services/results/result.h"

namespace railhead::results {

struct RatedPlayer {
  std::string name;
  Skill skill = {};
  double elo = kFirstElo;
  int games = 0;
};

// Rates the games in the order given, which spell each name one way. The best Ordinal comes first,
// and equals go by name.
std::vector<RatedPlayer> Leaderboard(std::span<const Result> games);

}  // namespace railhead::results
