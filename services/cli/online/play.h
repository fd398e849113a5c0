#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/flow/title.h"

namespace railhead::cli {

struct PlayOptions {
  std::string game_id;             // to resume; empty for a new game
  std::vector<std::string> seats;  // the names to play for; empty for every person
  bool quiet = false;

  std::string title = "18MEX";
  std::optional<int> players;
  int bots = 0;
  std::string bot = "greedy";
  std::vector<std::string> names;
  std::vector<std::string> options;
  bool site_rules = false;
  std::optional<std::uint64_t> seed;
  bool keep_order = false;
  bool best_runs = false;
};

// Plays on standard input and output, until the game ends or the person leaves.
void Play(const PlayOptions& options, const TitleRegistry& titles);

}  // namespace railhead::cli
