#pragma once

// A results file as a command's input. flags/results_input.h has its flags.

#include <iosfwd>
#include <span>
#include <string>

#include "services/results/results_file.h"

namespace railhead::cli {

struct ResultsInput {
  std::string path;  // "-" is standard input
  results::ReadOptions reading = {.needs_title = false, .needs_date = false};
  bool skip_faulty = false;
};

// The bytes as saved. Throws, naming the path, if they cannot be read or are past the limit.
std::string ReadResultsBytes(const std::string& path);

// A line for each: "games.csv, line 12: ...".
void PrintFaults(const std::string& path, std::span<const results::Fault> faults,
                 std::ostream& out);

// Prints every fault to standard error. Throws if there was one, unless faulty games are to be
// skipped and a sound one is left.
results::ResultsFile LoadResults(const ResultsInput& input);

}  // namespace railhead::cli
