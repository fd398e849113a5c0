#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/bots/self_play.h"
#include "engine/mechanics/worth.h"
#include "services/cli/offline/commands.h"
#include "services/cli/offline/cpu_timer.h"
#include "services/cli/progress.h"
#include "services/cli/table.h"
#include "services/interchange/game_file.h"

namespace railhead::cli {
namespace {

struct Totals {
  int finished = 0;
  std::int64_t actions = 0;
  std::map<EndReason, int> endings;
  IdArray<Seat, int, kMaxPlayers> wins;
  IdArray<Seat, std::int64_t, kMaxPlayers> worth;

  void Add(const View& game, std::size_t game_actions) {
    actions += static_cast<std::int64_t>(game_actions);
    if (!game.finished()) return;
    ++finished;
    ++endings[game.state().calendar.ended];
    for (const Seat seat : game.data().seats()) {
      wins[seat] += Place(game, seat) == 1 ? 1 : 0;
      worth[seat] += NetWorth(game, seat);
    }
  }
};

// Returns the export's warning.
std::string WriteGame(const std::filesystem::path& directory, int number, const GameSetup& setup,
                      std::vector<Action> actions, const TitleRegistry& titles) {
  interchange::GameRecord record{
      .setup = setup, .actions = std::move(actions), .id = std::to_string(number)};
  for (int seat = 1; seat <= setup.players; ++seat) {
    record.players.push_back({.name = fmt::format("Player{}", seat)});
  }
  const interchange::ExportedGame exported = interchange::Export(record, titles);
  const std::filesystem::path path = directory / fmt::format("{}-{:04}.json", setup.title, number);
  std::ofstream file(path, std::ios::binary);
  file << exported.json << std::flush;
  if (!file)
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  return exported.warning;
}

void PrintTotals(const Totals& totals, int games, const TitleData& data, double cpu_ms) {
  std::cout << fmt::format(
      "{} of {} games of {} finished: {} actions in {:.0f} ms of CPU time.\n\n", totals.finished,
      games, data.name, totals.actions, cpu_ms);
  Table endings({"End", "Games"});
  for (const auto& [reason, count] : totals.endings) {
    endings.AddRow({std::string(EndReasonName(reason)), std::to_string(count)});
  }
  endings.Print(std::cout);
  std::cout << '\n';
  Table seats({"Seat", "Wins", "Mean worth"});
  for (const Seat seat : data.seats()) {
    seats.AddRow({std::to_string(seat.index() + 1), std::to_string(totals.wins[seat]),
                  std::to_string(totals.worth[seat] / std::max(totals.finished, 1))});
  }
  seats.Print(std::cout);
}

}  // namespace

void Simulate(const SimulateOptions& options, const TitleRegistry& titles) {
  if (!MakeBot(options.bot, 0)) {
    throw std::runtime_error(ExplainUnknownBot(options.bot));
  }
  CpuTimer timer;
  const auto setup_of = [&](int number) {
    return titles.NewSetup(options.title, options.players, options.options,
                           options.site_rules ? RulesSource::kSite : RulesSource::kRulebook,
                           SeedOfGame(options.seed, number));
  };
  timer.Start();
  GameSetup setup = setup_of(1);
  std::shared_ptr<const Ruleset> rules = titles.Rules(setup);
  timer.Stop();
  const bool exports = !options.export_directory.empty();
  if (exports) std::filesystem::create_directories(options.export_directory);

  Totals totals;
  std::string warning;
  {
    ProgressMeter progress("games", options.games);
    for (int played = 0; played < options.games; ++played) {
      const int number = played + 1;
      timer.Start();
      const GameSetup previous = std::exchange(setup, setup_of(number));
      if (setup.draws != previous.draws) rules = titles.Rules(setup);
      PlayedGame game = PlayOut(*rules, *MakeBot(options.bot, setup.seed));
      timer.Stop();
      totals.Add({rules->data(), game.state}, game.actions.size());
      if (exports) {
        warning =
            WriteGame(options.export_directory, number, setup, std::move(game.actions), titles);
      }
      progress.Report(number);
    }
  }
  if (!warning.empty()) std::cerr << "Note on each export: " << warning << '\n';

  if (options.json) {
    const nlohmann::ordered_json summary{{"games", options.games},
                                         {"finished", totals.finished},
                                         {"actions", totals.actions},
                                         {"cpu_ms", timer.milliseconds()}};
    std::cout << summary.dump() << '\n';
  } else {
    PrintTotals(totals, options.games, rules->data(), timer.milliseconds());
  }
}

}  // namespace railhead::cli
