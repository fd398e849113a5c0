#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "services/results/results_file.h"
#include "services/statistics/archive/amendments.h"

namespace railhead::statistics {

struct ImportOptions {
  results::ReadOptions reading;
  std::string source;
  bool dry_run = false;
  bool skip_faulty = false;
  bool rated = false;
  std::string league;
  int season = 0;
  Signature signature;  // for known games that become rated
};

struct Imported {
  bool stored = false;
  bool refused = false;
  int new_games = 0;
  int known_games = 0;
  int faulty_games = 0;
  int new_players = 0;
  int newly_rated_games = 0;
  std::vector<results::Fault> faults;  // by line
  std::string layout;
};

// Stores a results file's new games in one transaction. Memory grows with the file, and not with
// the archive. Throws a StatusError for bad options, but reports the file's faults in its answer.
Imported ImportFile(const Archive& archive, std::string_view file, const ImportOptions& options);

}  // namespace railhead::statistics
