#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "railhead/v1/report.pb.h"
#include "services/balance/study.h"
#include "services/cli/lab/experiments.h"
#include "services/cli/lab/recorded_games.h"
#include "services/cli/lab/stored_experiments.h"
#include "services/report/folded_sheet.h"
#include "services/report/html_page.h"
#include "services/simulator/results_file.h"
#include "services/simulator/workshop.h"

namespace railhead::cli {
namespace {

void ReadPeople(const BalanceOptions& options, const TitleRegistry& titles,
                balance::PeopleStudy& people) {
  const std::string_view title = options.title.empty() ? "" : titles.Get(options.title).name;
  for (const v1::GameSummary& game : ReadRecordedGames(options.recorded, titles)) {
    if ((title.empty() || game.title() == title) &&
        (options.players == 0 || game.players_size() == options.players)) {
      people.Add(game);
    }
  }
}

v1::Report AnalyseFiles(const BalanceOptions& options, const simulator::Workshop& workshop) {
  balance::PeopleStudy people;
  if (!options.recorded.empty()) ReadPeople(options, workshop.titles(), people);
  if (options.games.file.empty()) {
    if (!options.arm.empty()) throw std::runtime_error("only an experiment has arms");
    return people.Analyse();
  }
  const simulator::Experiment experiment = LoadExperiment(options.games.file, workshop);
  balance::BotStudy bots(experiment.design, {options.title, options.arm});
  if (options.run) PlayIntoFile(options.games, experiment, workshop);
  const std::string results = ResultsPath(options.games);
  if (!std::filesystem::exists(results)) {
    throw std::runtime_error("there are no games in " + results + " yet; add --run to play them");
  }
  simulator::ReadResults(results, experiment.design,
                         [&](const v1::SeedGames& seed) { bots.Add(seed); });
  return bots.Analyse(options.recorded.empty() ? nullptr : &people);
}

int TerminalWidth() {
  constexpr int kWithoutTerminal = 100;
  winsize size{};
  const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return is_known ? size.ws_col : kWithoutTerminal;
}

void Print(v1::Report report, const OutputOptions& output) {
  if (!output.json && !output.csv) {
    for (v1::Sheet& sheet : *report.mutable_sheets())
      sheet = report::Folded(sheet, TerminalWidth());
  }
  PrintReport(report, output, std::cout);
}

void WritePage(const v1::Report& report, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  file << report::ToHtml(report) << std::flush;
  if (!file) throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

}  // namespace

void ShowBalance(const BalanceOptions& options, const simulator::Workshop& workshop) {
  const bool online = options.people || !options.experiment.empty();
  if (!online && options.games.file.empty() && options.recorded.empty()) {
    throw std::runtime_error(
        "name the games: an experiment's file, --recorded, --experiment or --people");
  }
  const v1::Report report = online ? FetchBalanceReport(options) : AnalyseFiles(options, workshop);
  if (options.html.empty()) {
    Print(report, options.output);
  } else if (options.html == "-") {
    std::cout << report::ToHtml(report);
  } else {
    WritePage(report, options.html);
    std::cout << "Wrote " << options.html << ".\n";
  }
}

}  // namespace railhead::cli
