#pragma once

// `railhead experiment` and `railhead balance`. Errors are exceptions whose text is for a person.

#include <optional>
#include <string>
#include <vector>

#include "services/cli/report_output.h"

namespace railhead::simulator {
class Workshop;
}

namespace railhead::cli {

struct RunOptions {
  std::string file;
  std::string results;  // empty: beside the file
  int threads = 0;      // 0: one for each core
  bool restart = false;
  bool store = false;  // in the statistics service, instead of a file
  int shards = 1;
  std::optional<int> shard;
};

struct PlanOptions {
  std::string file;
  OutputOptions output;
};

struct BalanceOptions {
  RunOptions games;
  bool run = false;
  std::vector<std::string> recorded;  // folders of exports
  std::string experiment;             // in the statistics service
  bool people = false;                // likewise
  std::string title;
  std::string arm;
  int players = 0;
  std::string html;
  OutputOptions output;
};

void PlanExperiment(const PlanOptions& options, const simulator::Workshop& workshop);
void RunExperiment(const RunOptions& options, const simulator::Workshop& workshop);
void ShowBalance(const BalanceOptions& options, const simulator::Workshop& workshop);

void ListExperiments(const OutputOptions& output);
void DeleteExperiment(const std::string& name);

}  // namespace railhead::cli
