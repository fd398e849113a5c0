#include "services/cli/flags/figures.h"

#include "services/cli/flags/archive.h"
#include "services/cli/flags/command.h"
#include "services/cli/online/figures.h"

namespace railhead::cli {

void AddFiguresCommand(CLI::App& app) {
  const auto [command, options] = AddCommand<FiguresOptions>(
      app, kOnline, "figures", "Show what happened inside games: worth, companies, routes, time",
      ShowFigures);
  command->add_option("TOPIC", options->topic, "Only these figures")
      ->check(CLI::IsMember({"worth", "companies", "privates", "trains", "routes", "time"}));
  command->add_option("--player", options->player, "Only this player's games, seats and companies");
  command->add_option("--bots", options->bots, "Games with a bot (default: left out)")
      ->check(CLI::IsMember({"include", "only"}));
  AddFilterOptions(*command, options->filter);
  // With `excludes`, the help would repeat this under every flag.
  const auto choose_game = [options, filters = command->get_options()](const std::string& game) {
    for (const CLI::Option* flag : filters) {
      if (flag->count() > 0) throw CLI::ExcludesError("--game", flag->get_name());
    }
    options->game = game;
  };
  command
      ->add_option_function<std::string>("--game", choose_game, "Report on this one game instead")
      ->type_name("ID");
  AddOutputOptions(*command, options->output);
}

}  // namespace railhead::cli
