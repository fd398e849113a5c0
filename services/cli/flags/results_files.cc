#include "services/cli/flags/results_files.h"

#include "services/cli/flags/command.h"
#include "services/cli/flags/results_input.h"
#include "services/cli/offline/results_files.h"

namespace railhead::cli {
namespace {

void AddRatings(CLI::App& app) {
  const auto [command, options] = AddCommand<RatingsOptions>(
      app, kOffline, "ratings", "Rate the players of a results file", RateFile);
  AddResultsInput(*command, options->input);
  command->add_option("--title", options->title, "Only games of this title (default: all, pooled)");
  command->add_flag("--elo", options->elo, "Rank by pairwise Elo instead of OpenSkill");
  CLI::Option* json = command->add_flag("--json", options->json, "Print a JSON array");
  command->add_flag("--csv", options->csv, "Print CSV")->excludes(json);
}

void AddClean(CLI::App& app, TitleRegistry (*all_titles)()) {
  const auto [command, options] = AddCommand<CleanOptions>(
      app, kOffline, "clean", "Check a results file, and print it as plain CSV",
      [all_titles](CleanOptions given) {
        const TitleRegistry titles = all_titles();
        for (const Title& title : titles.titles()) {
          given.input.reading.known_titles.emplace_back(title.name);
        }
        CleanFile(given);
      });
  AddResultsInput(*command, options->input);
  CLI::Option* json = command->add_flag("--json", options->json, "Print a JSON array of the rows");
  command->add_flag("--check", options->check_only, "Print only the faults and what was read")
      ->excludes(json);
}

}  // namespace

void AddResultsFileCommands(CLI::App& app, TitleRegistry (*all_titles)()) {
  AddRatings(app);
  AddClean(app, all_titles);
}

}  // namespace railhead::cli
