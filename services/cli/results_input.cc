#include "services/cli/results_input.h"

#include <fmt/core.h>

#include <iostream>
#include <stdexcept>

#include "services/cli/input_file.h"
#include "services/cli/table.h"

namespace railhead::cli {

std::string ReadResultsBytes(const std::string& path) {
  try {
    return ReadInputFile(path, [](std::size_t size) {
      if (size <= results::kMaxFileBytes) return;
      throw std::runtime_error(
          fmt::format("it is larger than {} MiB; split it", results::kMaxFileBytes >> 20));
    });
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}

void PrintFaults(const std::string& path, std::span<const results::Fault> faults,
                 std::ostream& out) {
  for (const results::Fault& fault : faults) {
    out << Printable(path + (fault.line == 0 ? ": " : ", ") + results::FaultText(fault)) + '\n';
  }
}

results::ResultsFile LoadResults(const ResultsInput& input) {
  results::ResultsFile file = results::ReadResultsFile(ReadResultsBytes(input.path), input.reading);
  PrintFaults(input.path, file.faults, std::cerr);
  if (file.refused) throw std::runtime_error(input.path + " was not read");
  if (file.faults.empty()) return file;
  if (file.games.empty()) throw std::runtime_error(input.path + " has no game without a fault");
  const std::string share =
      fmt::format("{} of {} games", file.faulty_games, file.faulty_games + file.games.size());
  if (!input.skip_faulty) {
    throw std::runtime_error(
        fmt::format("{} has faults in {}; mend them, or leave those out with --skip-faulty",
                    input.path, share));
  }
  std::cerr << "Left out " << share << ".\n";
  return file;
}

}  // namespace railhead::cli
