#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>

#include "services/cli/load/latencies.h"
#include "services/cli/load/scripts.h"

namespace railhead::cli {

struct LoadStage {
  std::string address;  // as OpenChannel takes it
  std::string token;
  int games = 0;
  int watchers = 0;  // of each game
};

// A spell of play. It ends at the first of its limits, or with the scripts.
struct LoadSpell {
  std::chrono::seconds time{0};
  int calls = 1;  // under way at once, each for another game
  int rate = 0;   // moves a second; 0 is as fast as they are answered
  std::int64_t moves = std::numeric_limits<std::int64_t>::max();
  std::int64_t until_sequence = std::numeric_limits<std::int64_t>::max();  // of each game
};

struct LoadResult {
  double seconds = 0;      // until the last watcher had the last move
  double cpu_seconds = 0;  // of this whole process
  // From a move's sending, or from when the rate had it due if no call was free then.
  Latencies answered;
  Latencies watched;
  // Moves that failed or led to another state than the script's, and watchers that broke off,
  // missed an entry or fell behind. A game whose move fails is played no further.
  int failures = 0;
  std::string first_failure;

  double rate() const { return seconds > 0 ? static_cast<double>(answered.count()) / seconds : 0; }
};

// Plays scripted games through a game service, on the caller's thread.
class LoadGenerator {
 public:
  // Creates the games, which take the scripts in turn, and opens their watchers. Throws
  // std::runtime_error if any of that fails. The scripts must outlive this.
  LoadGenerator(const LoadStage& stage, std::span<const LoadScript> scripts);
  ~LoadGenerator();

  // The games take turns, from where the last spell left them.
  LoadResult Play(const LoadSpell& spell);

 private:
  class Driver;
  std::unique_ptr<Driver> driver_;
};

}  // namespace railhead::cli
