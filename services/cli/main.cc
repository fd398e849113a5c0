// The command line's flags. The commands themselves are in offline/ and online/.

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>

#include "engine/titles/blueprints.h"
#include "engine/titles/registry.h"
#include "services/cli/flags/archive.h"
#include "services/cli/flags/command.h"
#include "services/cli/flags/figures.h"
#include "services/cli/flags/lab.h"
#include "services/cli/flags/leagues.h"
#include "services/cli/flags/results_files.h"
#include "services/cli/load/bench_load.h"
#include "services/cli/offline/arena.h"
#include "services/cli/offline/commands.h"
#include "services/cli/online/accounts.h"
#include "services/cli/online/history.h"
#include "services/cli/online/play.h"
#include "services/cli/online/stored_games.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

void AddRulesOption(CLI::App& command, bool& site_rules) {
  command
      .add_option_function<std::string>(
          "--rules",
          [&site_rules](const std::string& rules) { site_rules = rules == "18xx.games"; },
          "Whose rules to follow where they differ (default: rulebook)")
      ->check(CLI::IsMember({"rulebook", "18xx.games"}));
}

void AddReplay(CLI::App& app) {
  const auto [command, options] = AddCommand<ReplayOptions>(
      app, kOffline, "replay", "Check every action of an 18xx.games export, and show the scores",
      [](const ReplayOptions& given) { ReplayFile(given, AllTitles()); });
  command->add_option("FILE", options->file, "The export; - for standard input")->required();
  CLI::Option* at =
      command->add_option("--at", options->at, "Show the state after the action with this id")
          ->check(CLI::NonNegativeNumber.description(""));
  command
      ->add_option("--check", options->checkpoints,
                   "Report the first difference from these checkpoints")
      ->type_name("CHECKPOINTS")
      ->excludes(at);
  command->add_flag("--json", options->json, "Print one JSON object");
}

void AddRoutes(CLI::App& app) {
  const auto [command, options] = AddCommand<RoutesOptions>(
      app, kOffline, "routes", "Compare each run of an export with the best possible",
      [](const RoutesOptions& given) { ReviewRoutes(given, AllTitles()); });
  command->add_option("FILE", options->file, "The export; - for standard input")->required();
  command->add_flag("--all", options->all, "List every run, not only those below the best");
  command->add_flag("--json", options->json, "Print a JSON object for each run, one a line");
}

void AddAdvise(CLI::App& app) {
  const auto [command, options] = AddCommand<AdviseOptions>(
      app, kOffline, "advise", "Rank the tiles, stations and trains of the company that must act",
      [](const AdviseOptions& given) { AdviseOnFile(given, AllTitles()); });
  command->add_option("FILE", options->file, "The export; - for standard input")->required();
  command->add_option("--at", options->at, "After the action with this id (default: the last)")
      ->check(CLI::NonNegativeNumber.description(""));
  command->add_option("--top", options->top, "Moves of each kind (default: 5, or all in JSON)")
      ->check(CLI::Range(1, 100'000).description(""));
  command->add_flag("--json", options->json, "Print one JSON object");
}

void AddSimulate(CLI::App& app) {
  const auto [command, options] = AddCommand<SimulateOptions>(
      app, kOffline, "simulate", "Let bots play many games",
      [](const SimulateOptions& given) { Simulate(given, AllTitles()); });
  command->add_option("--title", options->title, "Such as 18MEX")->required();
  command->add_option("--players", options->players, "Players in each game")->capture_default_str();
  command->add_option("--games", options->games, "Games to play")
      ->capture_default_str()
      ->check(CLI::Range(1, 100'000'000));
  command->add_option("--seed", options->seed, "The same seed gives the same games")
      ->capture_default_str();
  command->add_option("--bot", options->bot, "Who plays, such as greedy or search")
      ->capture_default_str();
  command->add_option("--option", options->options, "An optional rule; see `railhead titles`")
      ->delimiter(',');
  AddRulesOption(*command, options->site_rules);
  command->add_option("--export", options->export_directory, "Write each game to this folder")
      ->type_name("DIR");
  command->add_flag("--json", options->json, "Print one JSON object");
}

void AddArena(CLI::App& app) {
  const auto [command, options] = AddCommand<ArenaOptions>(
      app, kOffline, "arena", "Rate bots by playing them against each other, with rotated seats",
      [](const ArenaOptions& given) { RunArena(given, AllTitles()); });
  command
      ->add_option("--bots", options->bots,
                   "As in search,greedy; the last also takes the seats that are left")
      ->required()
      ->delimiter(',');
  command->add_option("--title", options->titles, "One or more (default: all)")->delimiter(',');
  command->add_option("--players", options->players, "Players in each game (default: 4)")
      ->check(CLI::Range(1, 100).description(""));
  command->add_option("--games", options->games, "Games of each title")
      ->capture_default_str()
      ->check(CLI::Range(1, 100'000'000).description(""));
  command->add_option("--seed", options->seed, "The same seed gives the same games")
      ->capture_default_str();
  command->add_option("--option", options->options, "An optional rule; see `railhead titles`")
      ->delimiter(',');
  AddRulesOption(*command, options->site_rules);
  command->add_option("--threads", options->threads, "Games played at once (default: all cores)")
      ->check(CLI::Range(1, 256).description(""));
  AddOutputOptions(*command, options->output);
}

void AddLimitOption(CLI::App& command, int& limit) {
  command.add_option("--limit", limit, "The most games to list")
      ->capture_default_str()
      ->check(CLI::Range(1, 100'000));
}

void AddPlay(CLI::App& app) {
  static constexpr const char* kNewGame = "For a new game";
  const auto [command, options] = AddCommand<PlayOptions>(
      app, kOnline, "play", "Play in the terminal, hot seat or against bots",
      [](const PlayOptions& given) { Play(given, AllTitles()); });
  command->add_option("--title", options->title, "See `railhead titles`")->capture_default_str();
  command->add_option("--players", options->players, "Seats, the bots' included (default: 4)")
      ->check(CLI::Range(1, 100).description(""));
  command->add_option("--bots", options->bots, "How many of the seats bots take")
      ->check(CLI::Range(0, 100).description(""));
  command->add_option("--bot", options->bot, "Their kind, such as greedy or search")
      ->capture_default_str();
  command->add_option("--names", options->names, "The people, as in Ana,Ben")->delimiter(',');
  command->add_option("--option", options->options, "An optional rule; see `railhead titles`")
      ->delimiter(',');
  AddRulesOption(*command, options->site_rules);
  command->add_option("--seed", options->seed, "Decides the seats and the bots' play");
  command->add_flag("--keep-order", options->keep_order, "Seat in the order given, bots last");
  command->add_flag("--best-runs", options->best_runs, "Refuse any run that is not the best");
  for (CLI::Option* flag : command->get_options()) {
    if (flag != command->get_help_ptr()) flag->group(kNewGame);
  }
  // With `excludes`, the help would repeat this under every flag.
  const auto resume = [command, options](const std::string& game_id) {
    for (const CLI::Option* flag : command->get_options()) {
      if (flag->get_group() == kNewGame && flag->count() > 0) {
        throw CLI::ExcludesError("--game", flag->get_name());
      }
    }
    options->game_id = game_id;
  };
  command->add_option_function<std::string>("--game", resume, "Resume this game")->type_name("ID");
  command->add_option("--as", options->seats, "Play only for these people, and wait for the others")
      ->delimiter(',');
  command->add_flag("--quiet", options->quiet, "Show only decisions and the result");
}

void AddGames(CLI::App& app) {
  const auto [command, options] =
      AddCommand<GamesOptions>(app, kOnline, "games", "List the games, newest first", ListGames);
  command->add_option("--title", options->title, "Only games of this title");
  command->add_option("--player", options->player, "Only games with this player");
  command->add_option("--status", options->status, "Only these games")
      ->check(CLI::IsMember({"active", "finished"}));
  AddLimitOption(*command, options->limit);
  command->add_flag("--json", options->json, "Print one JSON object");
}

void AddHistory(CLI::App& app) {
  const auto [command, options] = AddCommand<HistoryOptions>(
      app, kOnline, "history", "Show finished games, one game in full, or a player's record",
      ShowHistory);
  CLI::Option* game = command->add_option("GAME", options->game_id, "Show this game in full");
  command->add_option("--player", options->player, "Show this player's record")->excludes(game);
  command->add_option("--title", options->title, "List only games of this title")->excludes(game);
  AddLimitOption(*command, options->limit);
  command->add_flag("--json", options->json, "Print one JSON object");
}

void AddImport(CLI::App& app) {
  const auto [command, options] = AddCommand<ImportOptions>(
      app, kOnline, "import", "Store 18xx.games exports, and print their ids", ImportGames);
  command->add_option("FILE", options->files, "Exports, or folders of them; - for standard input")
      ->required();
  command->add_flag("--rated", options->rated, "Let the results count for ratings");
  command->add_flag("--json", options->json, "Print a JSON object for each game, one a line");
}

void AddExport(CLI::App& app) {
  const auto [command, options] = AddCommand<ExportOptions>(
      app, kOnline, "export", "Write a stored game as an 18xx.games export", ExportGame);
  command->add_option("GAME", options->game_id, "Its id, from `railhead games`")->required();
  command->add_option("-o,--output", options->output, "Write here instead of standard output")
      ->type_name("FILE");
}

void AddAccount(CLI::App& app) {
  CLI::App* account = app.add_subcommand("account", "Manage the players' accounts, as an admin");
  account->group(kOnline)->require_subcommand(1)->fallthrough();
  const auto add = [account](const char* name, const char* description, auto run) {
    return AddCommand<AccountOptions>(*account, "Commands", name, description, run);
  };
  const auto add_for_one = [&](const char* name, const char* description, auto run) {
    const auto added = add(name, description, run);
    added.first->add_option("NAME", added.second->name, "The account's name")->required();
    return added;
  };
  const auto [list, listing] = add("list", "List the accounts, newest first", ListAccounts);
  list->add_flag("--json", listing->json, "Print one JSON object");
  add_for_one("promote", "Give the admin role", PromoteAccount);
  add_for_one("demote", "Take the admin role", DemoteAccount);
  add_for_one("reset-password", "Print a code with which the owner sets a new password",
              ResetPassword);
  const auto [erase, erasure] =
      add_for_one("delete", "Anonymise an account; its games stay", DeleteAccount);
  erase->add_flag("--yes", erasure->confirmed, "Confirm it: a deletion cannot be undone");
}

void AddBench(CLI::App& app) {
  CLI::App* bench = app.add_subcommand("bench", "Measure a running service");
  bench->group(kOnline)->require_subcommand(1)->fallthrough();
  const auto [command, options] = AddCommand<BenchLoadOptions>(
      *bench, "Commands", "load", "Play many watched games at once; report rate and latency",
      [](const BenchLoadOptions& given) { BenchLoad(given, AllTitles()); });
  command
      ->add_option("--server", options->server,
                   "The game service. It keeps the games, so there is no default")
      ->type_name("HOST:PORT")
      ->required();
  const auto add_number = [command](const char* name, int& value, int least, int most,
                                    const char* help) {
    command->add_option(name, value, help)
        ->capture_default_str()
        ->check(CLI::Range(least, most).description(""));
  };
  add_number("--games", options->games, 1, 100'000, "Games to create");
  add_number("--watchers", options->watchers, 0, 1'000, "Watchers of each game");
  add_number("--calls", options->calls, 1, 1'000, "Most moves under way at once");
  add_number("--rate", options->rate, 0, 1'000'000, "Moves a second; 0 is as fast as possible");
  add_number("--seconds", options->seconds, 1, 3'600, "Stop after this time");
  add_number("--moves", options->moves, 1, 10'000'000, "Stop after this many moves");
  add_number("--scripts", options->scripts, 1, 1'000, "Different games, worked out beforehand");
  command->add_option("--title", options->titles, "One or more (default: all)")->delimiter(',');
  command->add_flag("--json", options->json, "Print one JSON object");
}

void AddTokenOption(CLI::App& command) {
  command.add_option_function<std::string>(
      "--token", [](const std::string& token) { setenv("RAILHEAD_TOKEN", token.c_str(), 1); },
      "An API token or the service key (default: RAILHEAD_TOKEN, or the key of ./dev up)");
}

int Run(int argc, char** argv) {
  CLI::App app("Host, solve and study 18xx railway games.", "railhead");
  app.set_version_flag("--version", RAILHEAD_VERSION);
  app.require_subcommand(0, 1);
  AddReplay(app);
  AddRoutes(app);
  AddAdvise(app);
  AddSimulate(app);
  AddArena(app);
  app.add_subcommand("titles", "List the titles and their optional rules")
      ->group(kOffline)
      ->callback([] { ListTitles(AllTitles()); });
  AddTokenOption(AddLabCommands(app, AllTitles(), AllBlueprints()));
  AddResultsFileCommands(app, AllTitles);
  AddPlay(app);
  AddGames(app);
  AddHistory(app);
  AddImport(app);
  AddExport(app);
  AddArchiveCommands(app);
  AddFiguresCommand(app);
  AddLeagueCommands(app);
  AddAccount(app);
  AddBench(app);
  for (CLI::App* command :
       app.get_subcommands([](CLI::App* any) { return any->get_group() == kOnline; })) {
    AddTokenOption(*command);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return 2;
  }
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
  return 0;
}

}  // namespace
}  // namespace railhead::cli

int main(int argc, char** argv) {
  try {
    return railhead::cli::Run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "railhead: " << railhead::cli::Printable(error.what()) << '\n';
    return 1;
  }
}
