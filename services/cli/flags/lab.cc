#include "services/cli/flags/lab.h"

#include "services/cli/flags/command.h"
#include "services/cli/lab/commands.h"
#include "services/simulator/workshop.h"

namespace railhead::cli {
namespace {

constexpr const char* kLab = "The balance lab";

using Workshop = std::shared_ptr<const simulator::Workshop>;

struct PlayingFlags {
  CLI::Option* results;
  CLI::Option* threads;
  CLI::Option* restart;
};

PlayingFlags AddPlayingFlags(CLI::App& command, RunOptions& options) {
  return {
      command
          .add_option("--results", options.results,
                      "The file of its games (default: beside FILE, ending in .results)")
          ->type_name("FILE"),
      command
          .add_option("--threads", options.threads, "Games at a time (default: one for each core)")
          ->check(CLI::Range(1, 1024).description("")),
      command.add_flag("--restart", options.restart, "Discard the games in that file first")};
}

void AddPlan(CLI::App& parent, const Workshop& workshop) {
  const auto [command, options] = AddCommand<PlanOptions>(
      parent, "Commands", "plan", "Check an experiment, and say how many games its question needs",
      [workshop](const PlanOptions& given) { PlanExperiment(given, *workshop); });
  command->add_option("FILE", options->file, "The experiment; see docs/balance.md")->required();
  AddOutputOptions(*command, options->output);
}

void AddRun(CLI::App& parent, const Workshop& workshop) {
  const auto [command, options] = AddCommand<RunOptions>(
      parent, "Commands", "run", "Play the games that an experiment still lacks",
      [workshop](const RunOptions& given) { RunExperiment(given, *workshop); });
  command->add_option("FILE", options->file, "The experiment; see docs/balance.md")->required();
  const PlayingFlags playing = AddPlayingFlags(*command, *options);
  CLI::Option* store =
      command->add_flag("--store", options->store, "Keep the games in the statistics service")
          ->excludes(playing.results, playing.restart);
  CLI::Option* shards =
      command->add_option("--shards", options->shards, "How many runs share the work")
          ->check(CLI::Range(1, 100'000).description(""))
          ->needs(store);
  command
      ->add_option("--shard", options->shard,
                   "Which this is, from 0 (default: JOB_COMPLETION_INDEX)")
      ->needs(shards);
}

void AddListAndDelete(CLI::App& parent) {
  const auto [list, output] =
      AddCommand<OutputOptions>(parent, "Commands", "list",
                                "List the experiments in the statistics service", ListExperiments);
  AddOutputOptions(*list, *output);
  const auto [erase, name] =
      AddCommand<std::string>(parent, "Commands", "delete",
                              "Remove an experiment from the statistics service", DeleteExperiment);
  erase->add_option("NAME", *name, "Its name")->required();
}

void AddBalance(CLI::App& app, const Workshop& workshop) {
  const auto [command, options] = AddCommand<BalanceOptions>(
      app, kLab, "balance", "Analyse an experiment or people's games",
      [workshop](const BalanceOptions& given) { ShowBalance(given, *workshop); });
  CLI::Option* file =
      command->add_option("FILE", options->games.file, "An experiment that runs here");
  CLI::Option* run =
      command->add_flag("--run", options->run, "First play the games that it lacks")->needs(file);
  const PlayingFlags playing = AddPlayingFlags(*command, options->games);
  playing.results->needs(file);
  playing.threads->needs(run);
  playing.restart->needs(run);
  CLI::Option* recorded =
      command
          ->add_option("--recorded", options->recorded,
                       "Folders of 18xx.games exports to analyse, or to set beside FILE")
          ->type_name("DIR");
  CLI::Option* stored =
      command->add_option("--experiment", options->experiment, "One in the statistics service")
          ->type_name("NAME")
          ->excludes(file, recorded);
  command
      ->add_flag("--people", options->people,
                 "People's games in that service, alone or beside --experiment")
      ->excludes(file, recorded);
  command->add_option("--title", options->title, "Only this title");
  command->add_option("--arm", options->arm, "Describe this arm in full (default: the baseline)");
  command->add_option("--players", options->players, "Only people's games with this many")
      ->check(CLI::Range(2, kMaxPlayers).description(""))
      ->excludes(file, stored);
  AddOutputOptions(*command, options->output);
  command->add_option("--html", options->html, "Write a page with charts; - for standard output")
      ->type_name("FILE")
      ->excludes("--json", "--csv", "--table");
}

}  // namespace

CLI::App& AddLabCommands(CLI::App& app, TitleRegistry titles, std::vector<Blueprint> blueprints) {
  const auto workshop =
      std::make_shared<const simulator::Workshop>(std::move(titles), std::move(blueprints));
  CLI::App& experiment = *app.add_subcommand("experiment", "Plan and run experiments with bots");
  experiment.group(kLab)->require_subcommand(1)->fallthrough();
  AddPlan(experiment, workshop);
  AddRun(experiment, workshop);
  AddListAndDelete(experiment);
  AddBalance(app, workshop);
  return experiment;
}

}  // namespace railhead::cli
