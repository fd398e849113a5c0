#include "services/cli/flags/archive.h"

#include "services/cli/flags/command.h"
#include "services/cli/online/archive.h"
#include "services/cli/online/scoreboard.h"

namespace railhead::cli {
namespace {

constexpr const char* kCommands = "Commands";
constexpr const char* kKeyHelp = "The result's key, from `railhead history`";

CLI::App& AddGroup(CLI::App& app, const char* name, const char* description) {
  return *app.add_subcommand(name, description)
              ->group(kOnline)
              ->require_subcommand(1)
              ->fallthrough();
}

void AddLimit(CLI::App& command, int& limit) {
  command.add_option("--limit", limit, "The most rows to list")
      ->capture_default_str()
      ->check(CLI::Range(1, 1'000'000).description(""));
}

void AddImport(CLI::App& results) {
  const auto [command, options] = AddCommand<ImportResultsOptions>(
      results, kCommands, "import", "Store the games of a results file, of any title",
      ImportResults);
  command->add_option("FILE", options->file, "CSV as a spreadsheet saves it; - for standard input")
      ->required();
  command->add_flag("--dry-run", options->dry_run, "Check the file, and store nothing");
  command->add_flag("--skip-faulty", options->skip_faulty,
                    "Store the sound games of a faulty file");
  command->add_flag("--rated", options->rated, "Let the games count for ratings");
  CLI::Option* league =
      command->add_option("--league", options->league, "Count them in this league");
  command->add_option("--season", options->season, "And in this season of it")->needs(league);
  command->add_option("--source", options->source,
                      "A name that keeps this file's ids apart from other files'");
  command->add_option("--default-title,--title", options->title,
                      "For games that the file gives no title");
  command->add_option("--default-date,--date", options->date,
                      "For games that it gives no date, as 2026-12-31");
  CLI::Option* day_first =
      command->add_flag("--day-first", options->day_first, "04/06 is the 4th of June");
  command->add_flag("--month-first", options->month_first, "04/06 is April the 6th")
      ->excludes(day_first);
  command->add_option("--encoding", options->encoding,
                      "If neither Unicode nor Windows-1252, such as windows-1250");
  command->add_flag("--json", options->json, "Print one JSON object");
}

std::pair<CLI::App*, AmendOptions*> AddAmendment(CLI::App& group, const char* name,
                                                 const char* description,
                                                 void (*run)(const AmendOptions&),
                                                 const char* subject = "RESULT",
                                                 const char* subject_help = kKeyHelp) {
  const auto [command, options] =
      AddCommand<AmendOptions>(group, kCommands, name, description, run);
  command->add_option(subject, options->subject, subject_help)->required();
  command->add_option("--reason", options->reason, "Why, for the trail that anybody can read")
      ->required();
  command->add_flag("--json", options->json, "Print one JSON object");
  return {command, options};
}

void AddResults(CLI::App& app) {
  CLI::App& results = AddGroup(app, "results", "Import, correct and void results, as an admin");
  AddImport(results);
  const auto [correct, correction] =
      AddAmendment(results, "correct", "Change what a result says", CorrectResult);
  correct->add_option("PLAYER", correction->finishers,
                      "Everyone who played: NAME=WORTH, NAME=WORTH:PLACE or NAME=:PLACE");
  correct->add_flag("--seated", correction->seated, "The players are listed by seat");
  correct->add_option("--date", correction->date, "As 2026-12-31");
  correct->add_option("--title", correction->title, "Of a result without a log");
  AddAmendment(results, "void", "Let a result count nowhere", VoidResult);
  AddAmendment(results, "restore", "Let a void result count again", RestoreResult);
  AddAmendment(results, "rate", "Let a result count for ratings", RateResult);
  AddAmendment(results, "unrate", "Take a result out of the ratings", UnrateResult);

  const auto [trail, shown] = AddCommand<TrailOptions>(
      results, kCommands, "trail", "List who changed what and why, the latest first", ShowTrail);
  trail->add_option("RESULT", shown->source_key, "Only changes to this result");
  trail->add_option("--player", shown->player, "Only changes that name this player");
  AddLimit(*trail, shown->limit);
  AddOutputOptions(*trail, shown->output);

  const auto [rebuild, rebuilding] = AddCommand<AmendOptions>(
      results, kCommands, "rebuild", "Derive every table again from the logs and results",
      RebuildArchive);
  rebuild->add_flag("--json", rebuilding->json, "Print one JSON object");
}

std::pair<CLI::App*, ScoreboardOptions*> AddReport(CLI::App& group, const char* name,
                                                   const char* description,
                                                   void (*run)(const ScoreboardOptions&)) {
  const auto [command, options] =
      AddCommand<ScoreboardOptions>(group, kCommands, name, description, run);
  AddFilterOptions(*command, options->filter);
  AddOutputOptions(*command, options->output);
  return {command, options};
}

void AddPlayers(CLI::App& app) {
  CLI::App& players = AddGroup(app, "players", "Find and compare players, and merge their aliases");
  const auto [list, listing] = AddCommand<ScoreboardOptions>(
      players, kCommands, "list", "List the players, by games played", ListPlayers);
  list->add_option("TEXT", listing->player, "Only those with this in a name");
  AddLimit(*list, listing->limit);
  AddOutputOptions(*list, listing->output);

  const auto [show, shown] =
      AddReport(players, "show", "A player's ratings and record", ShowPlayer);
  show->add_option("NAME", shown->player, "Any spelling or alias")->required();
  const auto [versus, pair] =
      AddReport(players, "versus", "Two players head to head", ShowHeadToHead);
  versus->add_option("NAME", pair->player, "From this player's side")->required();
  versus->add_option("OPPONENT", pair->opponent, "The other")->required();

  const auto [merge, merged] =
      AddAmendment(players, "merge", "Make one name an alias of another, as an admin", MergePlayers,
                   "ALIAS", "The name that gives way");
  merge->add_option("INTO", merged->into, "The name to show, which may be a new one")->required();
  AddAmendment(players, "unmerge", "Make an alias a player again, as an admin", UnmergePlayer,
               "ALIAS", "The name that was merged");
}

void AddLeaderboard(CLI::App& app) {
  const auto [command, options] = AddCommand<ScoreboardOptions>(
      app, kOnline, "leaderboard", "List the rated players, the best first", ShowLeaderboard);
  command->add_option("--title", options->filter.title, "The ratings from this title alone");
  command->add_option("--min-games", options->min_games, "Only players with this many rated games");
  AddLimit(*command, options->limit);
  AddOutputOptions(*command, options->output);
}

void AddStats(CLI::App& app) {
  CLI::App& stats = AddGroup(app, "stats", "Figures over many games");
  AddReport(stats, "overview", "What has been played, by title", ShowOverview);
  AddReport(stats, "records", "The highest scores, and who has played and won most", ShowRecords);
  AddReport(stats, "seats", "How often each seat wins", ShowSeatAdvantage);
  AddReport(stats, "predictions", "How well OpenSkill and Elo foretold the games", ShowPredictions);
}

}  // namespace

void AddArchiveCommands(CLI::App& app) {
  AddResults(app);
  AddPlayers(app);
  AddLeaderboard(app);
  AddStats(app);
}

void AddFilterOptions(CLI::App& command, FilterOptions& filter) {
  command.add_option("--from", filter.from, "Only games from this day, as 2026-12-31");
  command.add_option("--to", filter.to, "Only games up to and on this day");
  CLI::Option* league = command.add_option("--league", filter.league, "Only games of this league");
  command.add_option("--season", filter.season, "Only games of this season of it")->needs(league);
  command.add_option("--title", filter.title, "Only games of this title");
  command.add_option("--option", filter.options, "Only games with this optional rule")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_option("--players", filter.players, "Only games with this many players");
}

}  // namespace railhead::cli
