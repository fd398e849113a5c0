#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/flow/title.h"
#include "services/cli/report_output.h"

namespace railhead::cli {

struct ArenaOptions {
  std::vector<std::string> titles;  // empty: all
  std::vector<std::string> bots;    // the last also takes the seats that are left
  int players = 0;                  // 0: four, or as many as there are bots if that is more
  int games = 100;                  // of each title
  std::uint64_t seed = 1;
  std::vector<std::string> options;
  bool site_rules = false;
  int threads = 0;  // 0: one for each core
  OutputOptions output;
};

// Throws on failure, and for a wrong title, option or bot before any game is played.
void RunArena(const ArenaOptions& options, const TitleRegistry& titles);

}  // namespace railhead::cli
