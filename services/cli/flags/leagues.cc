#include "services/cli/flags/leagues.h"

#include <filesystem>

#include "services/cli/flags/command.h"
#include "services/cli/flags/results_input.h"
#include "services/cli/offline/leagues.h"
#include "services/cli/online/leagues.h"

namespace railhead::cli {
namespace {

using Run = void (*)(const LeagueOptions&);

constexpr const char* kReading = "For anybody";
constexpr const char* kSeasons = "Leagues and seasons, for organisers";
constexpr const char* kFixtures = "Fixtures and results, for organisers";

// A command, with short ways to add the flags that many share.
struct Command {
  Command(CLI::App& parent, const char* group, const char* name, const char* description, Run run) {
    std::tie(app, options) = AddCommand<LeagueOptions>(parent, group, name, description, run);
  }

  Command& League() {
    app->add_option("LEAGUE", options->league, "Its id, from `railhead league list`")->required();
    return *this;
  }
  Command& SeasonFlag() {
    app->add_option("--season", options->season, "Its number (default: the latest)")
        ->check(CLI::PositiveNumber.description(""));
    return *this;
  }
  Command& Season() { return League().SeasonFlag(); }
  Command& Change() { return Season().Text("--reason", &LeagueOptions::reason, "For the trail"); }
  Command& Fixture() {
    Change().app->add_option("FIXTURE", options->fixture, "Its number")->required();
    return *this;
  }
  Command& Player() { return Required("PLAYER", &LeagueOptions::player, "The player's name"); }
  Command& Output() {
    AddOutputOptions(*app, options->output);
    return *this;
  }
  Command& Text(const char* name, std::string LeagueOptions::* field, const char* help) {
    app->add_option(name, options->*field, help);
    return *this;
  }
  Command& Required(const char* name, std::string LeagueOptions::* field, const char* help) {
    app->add_option(name, options->*field, help)->required();
    return *this;
  }
  Command& Flag(const char* name, bool LeagueOptions::* field, const char* help) {
    app->add_flag(name, options->*field, help);
    return *this;
  }
  Command& Names(const char* name, std::vector<std::string> LeagueOptions::* field,
                 const char* help) {
    Repeated(name, options->*field, help)->delimiter(',');
    return *this;
  }
  // One value for each time that it is given, so that it swallows no argument after it.
  CLI::Option* Repeated(const char* name, std::vector<std::string>& values,
                        const char* help) const {
    return app->add_option(name, values, help)->allow_extra_args(false);
  }
  CLI::Option* Number(const char* name, std::optional<int>& value, const char* help, int least,
                      int most) const {
    return app->add_option(name, value, help)->check(CLI::Range(least, most).description(""));
  }
  void Switch(const char* on, const char* off, std::optional<bool>& value, const char* help) const {
    app->add_flag_callback(on, [&value] { value = true; }, help);
    app->add_flag_callback(off, [&value] { value = false; }, "The opposite (the default)");
  }

  CLI::App* app = nullptr;
  LeagueOptions* options = nullptr;
};

void AddScoringFlags(const Command& command) {
  ScoringOptions& scoring = command.options->rules.scoring;
  CLI::Option* points = command.Repeated(
      "--points", scoring.points, "By place (default: 10,6,3,1); again for another table size");
  command.app->add_flag("--share", scoring.share, "Score net worth as a percentage of the winner's")
      ->excludes(points);
  command.Number("--best", scoring.best_games, "Count only each player's best N games; 0 for all",
                 0, 3000);
  command
      .Repeated("--tie-breaks", scoring.tie_breaks,
                "In order, from wins, head-to-head, share, worth, fewest-forfeits, best-places, "
                "fewest-games (default: the first three)")
      ->delimiter(',');
}

void AddTableFlags(const Command& command) {
  TableOptions& tables = command.options->rules.tables;
  command.Number("--table-size", tables.size, "Players at a table (default: 4)", 2, 12);
  command.Number("--games", tables.games_each, "For each player (default: the table size)", 1, 60);
  command.Switch("--full-rounds", "--byes", tables.full_rounds,
                 "Everybody plays in every round, even at tables of another size");
}

void AddRuleFlags(const Command& command) {
  RuleOptions& rules = command.options->rules;
  CLI::App& app = *command.app;
  command.Repeated("--title", rules.titles,
                   "TITLE or TITLE=OPTION,OPTION; again for another title");
  AddTableFlags(command);
  AddScoringFlags(command);
  app.add_option("--forfeit-points", rules.forfeit_points, "What a forfeit scores (default: 0)");
  command.Number("--promoted", rules.promoted, "How many go up and down at each line", 0, 500);
  command.Switch("--rated", "--unrated", rules.rated, "Let the games count for ratings");
  CLI::Option* slow = command.Number("--hours-per-turn", rules.hours_per_turn,
                                     "The clock of hosted games; 0 for none", 0, 720);
  CLI::Option* live =
      command
          .Number("--live-minutes", rules.live_minutes, "Or each player's bank of time", 1, 1440)
          ->excludes(slow);
  command.Number("--increment", rules.increment_seconds, "Seconds added for each turn", 0, 3600)
      ->needs(live);
  app.add_option("--on-expiry", rules.on_expiry, "When time runs out")
      ->check(CLI::IsMember({"flag", "auto-move", "forfeit", "end-game"}));
  app.add_option("--route-help", rules.route_help, "In hosted games")
      ->check(CLI::IsMember({"off", "suggest", "enforce"}));
  app.add_option("--undo", rules.undo, "In hosted games")
      ->check(CLI::IsMember({"own-last-move", "by-consent", "never"}));
}

void ShowStandingsOfEither(const LeagueOptions& given) {
  const std::string& name = given.input.path;
  std::error_code ignored;
  const bool is_file = name == "-" || name.find_first_of("./") != std::string::npos ||
                       std::filesystem::is_regular_file(name, ignored);
  if (is_file) {
    if (given.season != 0) throw std::invalid_argument("--season is for a league, not a file");
    PrintFileStandings(given);
    return;
  }
  if (!given.rules.scoring.empty()) {
    throw std::invalid_argument("there is no file " + name +
                                "; a league is scored by its own rules, see `league rules`");
  }
  LeagueOptions options = given;
  options.league = name;
  ShowStandings(options);
}

void AddOfflineCommands(CLI::App& parent) {
  Command standings(parent, kReading, "standings",
                    "Rank the players of a league, or without a server those of a results file",
                    ShowStandingsOfEither);
  AddResultsInput(*standings.app, standings.options->input);
  standings.app->get_option("FILE")->description(
      "A results file, - for standard input, or a "
      "league's id");
  AddScoringFlags(standings.SeasonFlag().Output());

  Command schedule(parent, kReading, "schedule", "Draw a balanced schedule, without a server",
                   PrintSchedule);
  schedule.app->add_option("PLAYERS", schedule.options->names, "Their names, or how many they are")
      ->delimiter(',')
      ->required();
  AddTableFlags(schedule.Output());
  schedule.app->add_option("--seed", schedule.options->seed, "Gives another draw (default: 1)");
}

void AddReadingCommands(CLI::App& parent) {
  Command(parent, kReading, "list", "List the leagues", ListLeagues).Output();
  Command show(parent, kReading, "show", "Show a season's rules and divisions", ShowLeague);
  show.Season().app->add_flag("--json", show.options->output.json, "Print one JSON object");
  Command(parent, kReading, "fixtures",
          "List a season's fixtures, or with --table scores its seats", ShowFixtures)
      .Season()
      .Output();
  Command(parent, kReading, "trail", "List the changes to a season", ShowSeasonTrail)
      .Season()
      .Output();
}

void AddSeasonCommands(CLI::App& parent) {
  Command(parent, kSeasons, "create", "Make a league, as an admin", CreateLeague)
      .Required("LEAGUE", &LeagueOptions::league, "An id such as winter-cup")
      .Text("--name", &LeagueOptions::name, "To show (default: the id)")
      .Names("--organisers", &LeagueOptions::names, "Accounts, as in Ana,Ben");
  Command(parent, kSeasons, "update", "Rename a league, or change its organisers", UpdateLeague)
      .League()
      .Text("--name", &LeagueOptions::name, "Its new name")
      .Names("--add-organisers", &LeagueOptions::names, "Accounts")
      .Names("--remove-organisers", &LeagueOptions::leavers, "Accounts");

  Command season(parent, kSeasons, "season",
                 "Start the next season, with the last one's rules unless told otherwise",
                 CreateSeason);
  season.League().Text("--name", &LeagueOptions::name, "Such as Spring");
  season.Repeated("--division", season.options->divisions,
                  "NAME=Ana,Ben,...; again for each, from the top (default: by promotion)");
  season.Names("--leavers", &LeagueOptions::leavers, "Who does not play again")
      .Names("--newcomers", &LeagueOptions::names, "Who joins the lowest division")
      .Names("--tie-order", &LeagueOptions::tie_order, "Settles ties at a line, best first");
  AddRuleFlags(season);
  AddRuleFlags(Command(parent, kSeasons, "rules", "Change a season's rules", ChangeRules).Change());

  Command(parent, kSeasons, "rename", "Rename a season", RenameSeason)
      .Change()
      .Required("NAME", &LeagueOptions::name, "Its new name");
  Command(parent, kSeasons, "join", "Add a player, or move one who has no fixture", PlacePlayer)
      .Change()
      .Player()
      .Text("--division", &LeagueOptions::division, "Its name (default: the lowest)");
  Command(parent, kSeasons, "withdraw", "Take a player out of the rest of a season", WithdrawPlayer)
      .Change()
      .Player()
      .Text("--replacement", &LeagueOptions::other,
            "Takes over the fixtures, or they are forfeited");
  Command adjust(parent, kSeasons, "adjust", "Give or take points", AdjustPoints);
  adjust.Change()
      .Player()
      .app->add_option("POINTS", adjust.options->points, "Such as -2")
      ->required();
  Command(parent, kSeasons, "close", "End a season", CloseSeason)
      .Change()
      .Flag("--cancel-unplayed", &LeagueOptions::cancel, "Cancel the fixtures that are undecided");
  Command(parent, kSeasons, "reopen", "Let a closed season be changed", ReopenSeason).Change();
}

void AddFixtureCommands(CLI::App& parent) {
  Command draw(parent, kFixtures, "draw", "Draw a season's schedule", DrawSchedule);
  draw.Change().Text("--division", &LeagueOptions::division, "Only for this one");
  draw.app->add_option("--seed", draw.options->seed, "The same seed gives the same draw");

  Command add(parent, kFixtures, "add-fixture", "Add a game outside the schedule", AddFixture);
  add.Change().Text("--title", &LeagueOptions::other, "(default: the season's first)");
  add.app->add_option("PLAYERS", add.options->names, "By seat")->delimiter(',')->required();

  Command start(parent, kFixtures, "start", "Create hosted games for fixtures", StartFixtures);
  start.Season().Text("--division", &LeagueOptions::division, "Only those of this division");
  start.app->add_option("FIXTURES", start.options->fixtures, "Their numbers (default: all)");
  start.app->add_option("--round", start.options->round, "Only those of this round");

  Command(parent, kFixtures, "forfeit", "Record a forfeit", RecordForfeit)
      .Fixture()
      .Player()
      .Flag("--undo", &LeagueOptions::undo, "Take it back");
  Command(parent, kFixtures, "substitute", "Let somebody else play a game", NameSubstitute)
      .Fixture()
      .Player()
      .Text("SUBSTITUTE", &LeagueOptions::other, "Leave it out if the player plays after all");
}

void AddResultCommands(CLI::App& parent) {
  Command result(parent, kFixtures, "result", "Enter a result, or with --reason correct one",
                 EnterResult);
  result.Fixture()
      .Flag("--places", &LeagueOptions::places, "The numbers are places, not net worths")
      .Text("--date", &LeagueOptions::date, "As 2026-12-31 (default: today)");
  result.app->add_option("SCORES", result.options->scores, "As in Ana=5230 Ben=4870")->required();

  Command file(parent, kFixtures, "import", "Enter the games of a results file",
               ImportSeasonResults);
  AddResultsInput(*file.Season().app, file.options->input);
  file.Flag("--add-players", &LeagueOptions::add_players, "Let new names join the season");

  Command(parent, kFixtures, "link", "Give a fixture a result from the history", LinkResult)
      .Fixture()
      .Required("KEY", &LeagueOptions::other, "The result's source key");
  Command(parent, kFixtures, "void", "Take a fixture's result or game away", VoidFixture)
      .Fixture()
      .Flag("--cancel", &LeagueOptions::cancel, "Do not have it played again");
}

}  // namespace

void AddLeagueCommands(CLI::App& app) {
  CLI::App* parent = app.add_subcommand(
      "league", "Run leagues; `schedule`, and `standings` of a file, need no server");
  parent->group(kOnline)->require_subcommand(1)->fallthrough();
  AddOfflineCommands(*parent);
  AddReadingCommands(*parent);
  AddSeasonCommands(*parent);
  AddFixtureCommands(*parent);
  AddResultCommands(*parent);
}

}  // namespace railhead::cli
