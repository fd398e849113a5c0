#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tests/faults/journal.h"
#include "tests/faults/schedule.h"
#include "tests/faults/stored.h"

namespace railhead::faults {

struct Trial {
  std::uint64_t seed = 1;  // of the games
  std::vector<Round> schedule;
  // For planting a bug: PostgreSQL's settings as NAME=VALUE, and SQL to run before the first game.
  std::vector<std::string> database_settings;
  std::string planted_sql;
};

struct Evidence {
  Journal journal;
  Stored stored;
};

// Starts a deployment, has bots play through the schedule's faults, ends every game and stops all
// again. It judges nothing, but skips the remaining faults once a client has given up.
Evidence RunTrial(const Trial& trial);

}  // namespace railhead::faults
