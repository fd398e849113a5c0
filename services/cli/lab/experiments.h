#pragma once

#include <string>

#include "services/cli/lab/commands.h"
#include "services/simulator/experiment_file.h"

namespace railhead::cli {

simulator::Experiment LoadExperiment(const std::string& path, const simulator::Workshop& workshop);

std::string ResultsPath(const RunOptions& options);

// Plays what the results file lacks, with progress on standard error. Gives the games played.
int PlayIntoFile(const RunOptions& options, const simulator::Experiment& experiment,
                 const simulator::Workshop& workshop);

}  // namespace railhead::cli
