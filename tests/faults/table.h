#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tests/faults/journal.h"
#include "tests/faults/pace.h"

namespace railhead::faults {

class ReplicaClient;

struct Player {
  std::string name;
  std::string token;
};

struct Table {
  ReplicaClient& client;
  Pace& pace;
  const std::vector<Player>& players;
  int number = 0;
  std::uint64_t seed = 0;
  // If so, its games end by resignations whenever the pace wants one to end.
  bool resigns_early = false;
};

// Bots play one game after another, at least one, with a watcher on each replica, until the pace
// is closed. A complaint closes it.
Journal PlayGames(const Table& table);

}  // namespace railhead::faults
