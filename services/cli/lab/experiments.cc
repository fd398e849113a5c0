#include "services/cli/lab/experiments.h"

#include <fmt/core.h>

#include <charconv>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "engine/base/quoted.h"
#include "railhead/v1/report.pb.h"
#include "services/balance/design.h"
#include "services/cli/input_file.h"
#include "services/cli/lab/stored_experiments.h"
#include "services/cli/offline/naming_file.h"
#include "services/cli/progress.h"
#include "services/simulator/results_file.h"
#include "services/simulator/runner.h"

namespace railhead::cli {
namespace {

int Threads(const RunOptions& options) {
  return options.threads > 0 ? options.threads : simulator::UsableCores();
}

int ShardIndex(const RunOptions& options) {
  if (options.shard || options.shards == 1) return options.shard.value_or(0);
  const char* variable = std::getenv("JOB_COMPLETION_INDEX");
  if (variable == nullptr) {
    throw std::runtime_error("--shards needs --shard, or the variable JOB_COMPLETION_INDEX");
  }
  const std::string_view text = variable;
  int index = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), index);
  if (fault != std::errc() || end != text.data() + text.size()) {
    throw std::runtime_error("JOB_COMPLETION_INDEX must be a number, not " + Quoted(text));
  }
  return index;
}

void WarnIfTooFew(const simulator::Experiment& experiment, const simulator::Workshop& workshop) {
  const std::int64_t needed = GamesNeeded(experiment.design, experiment.question, workshop);
  const int planned = experiment.design.seeds() * experiment.design.players();
  if (planned >= needed) return;
  std::cerr << fmt::format(
      "The question needs {} games for each title and arm; the file asks for {}.\n", needed,
      planned);
}

}  // namespace

simulator::Experiment LoadExperiment(const std::string& path, const simulator::Workshop& workshop) {
  return NamingFile(path, [&] { return ReadExperiment(ReadInputFile(path), workshop); });
}

std::string ResultsPath(const RunOptions& options) {
  if (!options.results.empty()) return options.results;
  if (options.file == "-")
    throw std::runtime_error("an experiment on standard input needs --results");
  return std::filesystem::path(options.file).replace_extension(".results");
}

int PlayIntoFile(const RunOptions& options, const simulator::Experiment& experiment,
                 const simulator::Workshop& workshop) {
  WarnIfTooFew(experiment, workshop);
  const int per_seed = balance::GamesPerSeed(experiment.design);
  ProgressMeter progress("games", per_seed * experiment.design.seeds());
  int stored = 0;
  int played = 0;
  CompleteResults(
      ResultsPath(options),
      {workshop, experiment.design, Threads(options), [&] { progress.Report(stored + ++played); }},
      options.restart ? simulator::StoredGames::kDiscard : simulator::StoredGames::kKeep,
      [&](int seeds) { stored = seeds * per_seed; });
  return played;
}

void PlanExperiment(const PlanOptions& options, const simulator::Workshop& workshop) {
  const simulator::Experiment experiment = LoadExperiment(options.file, workshop);
  PrintReport(Plan(experiment.design, experiment.question, workshop), options.output, std::cout);
}

void RunExperiment(const RunOptions& options, const simulator::Workshop& workshop) {
  const simulator::Experiment experiment = LoadExperiment(options.file, workshop);
  if (!options.store) {
    const int played = PlayIntoFile(options, experiment, workshop);
    std::cout << fmt::format("Played {} games; all {} are in {}.\n", played,
                             balance::GamesPerSeed(experiment.design) * experiment.design.seeds(),
                             ResultsPath(options));
    return;
  }
  const int shard = ShardIndex(options);
  if (shard < 0 || shard >= options.shards) {
    throw std::runtime_error(
        fmt::format("the shard must be from 0 to {}, not {}", options.shards - 1, shard));
  }
  WarnIfTooFew(experiment, workshop);
  const int added =
      PlayShard({workshop, experiment.design, Threads(options)}, shard, options.shards);
  std::cout << fmt::format("Shard {} of {} is complete: {} new games are stored.\n", shard,
                           options.shards, added);
}

}  // namespace railhead::cli
