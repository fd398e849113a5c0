// `times_faster` is the CPU time that the reference material gives for 18xx.games, over ours.

#include <benchmark/benchmark.h>

#include <ctime>
#include <iostream>

#include "engine/bots/self_play.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "engine/titles/registry.h"
#include "services/interchange/replay.h"
#include "tests/support/published_positions.h"
#include "tests/support/recorded_games.h"

namespace railhead::test {
namespace {

using interchange::Replay;
using interchange::SiteFile;

struct Position {
  std::shared_ptr<const Ruleset> rules;
  State state;
  CompanyId company;
};

struct Workload {
  std::vector<SiteFile> files;
  double peer_replay_ms = 0;
  std::vector<Position> runs;
  double peer_runs_ms = 0;

  void Add(const std::filesystem::path& path, const TitleRegistry& titles) {
    const std::string name = path.parent_path().filename().string() + "/" + path.stem().string();
    for (const auto& row : ReadRows(Shared("games/README.md"), '|')) {
      if (row.size() > 2 && row[1] == " `" + name + "` ") peer_replay_ms += std::stod(row.back());
    }
    const auto rows = ReadRows(Shared("routes/" + name + ".tsv"), '\t');
    for (auto row = rows.begin() + 1; row != rows.end(); ++row)
      peer_runs_ms += std::stod(row->back());

    Replay replay(files.emplace_back(interchange::ReadSiteFile(ReadWhole(path), titles)), titles);
    const auto rules = titles.Rules(replay.table().setup());
    replay.PlayAll([&](const View& before, const Action& action, std::int64_t /*id*/) {
      if (std::holds_alternative<RunTrains>(action.move))
        runs.push_back({rules, before.state(), action.company});
    });
  }
};

template <typename Work>
void Compare(benchmark::State& timer, double peer_ms, Work work) {
  const std::clock_t start = std::clock();
  while (timer.KeepRunning()) work();
  const double own_ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  timer.counters["peer_ms"] = peer_ms;
  timer.counters["times_faster"] = peer_ms * static_cast<double>(timer.iterations()) / own_ms;
}

// Each replay builds its own ruleset, as the first game of a process must.
void RegisterReplay(const std::string& name, const Workload& load, const TitleRegistry& titles) {
  benchmark::RegisterBenchmark(("Replay/" + name).c_str(), [load,
                                                            &titles](benchmark::State& timer) {
    Compare(timer, load.peer_replay_ms, [&] {
      for (const SiteFile& file : load.files) Replay(file, titles).PlayAll();
    });
  })->Unit(benchmark::kMillisecond);
}

// Each run builds its problem from the board.
void RegisterRuns(const std::string& name, const Workload& load) {
  benchmark::RegisterBenchmark(("BestRoutes/" + name).c_str(), [load](benchmark::State& timer) {
    Compare(timer, load.peer_runs_ms, [&] {
      for (const Position& run : load.runs) {
        benchmark::DoNotOptimize(
            routing::Solve(BuildRunProblem({run.rules->data(), run.state}, run.company).problem));
      }
    });
    timer.counters["runs"] = static_cast<double>(load.runs.size());
  })->Unit(benchmark::kMillisecond);
}

void RegisterRecordedGames(const std::string& folder, const TitleRegistry& titles) {
  // One game takes 18xx.games half a minute, which would swamp the ratio.
  constexpr double kOutlierMs = 10'000;
  Workload all;
  Workload usual;
  for (const auto& path : GameFiles("games/" + folder)) {
    Workload one;
    one.Add(path, titles);
    all.Add(path, titles);
    RegisterReplay(folder + "/" + path.stem().string(), one, titles);
    if (one.peer_replay_ms < kOutlierMs) usual.Add(path, titles);
  }
  RegisterReplay(folder + "/all", usual, titles);
  RegisterRuns(folder + "/all", all);
}

void RegisterPublishedPositions(const TitleRegistry& titles) {
  const PublishedPositions published = ReadPublishedPositions(titles);
  for (const auto& position : published.positions) {
    RegisterRuns(
        "1867/published/" + std::string(published.rules->data().companies[position.company].name),
        {.runs = {{published.rules, position.state, position.company}},
         .peer_runs_ms = position.peer_ms});
  }
}

void RegisterSelfPlay(const Title& title, const TitleRegistry& titles) {
  const auto rules = titles.Rules(titles.NewSetup(title.name, 4, {}, RulesSource::kRulebook, 0));
  benchmark::RegisterBenchmark(
      ("RandomGame/" + std::string(title.name)).c_str(),
      [rules](benchmark::State& timer) {
        std::uint64_t seed = 0;
        double actions = 0;
        while (timer.KeepRunning())
          actions +=
              static_cast<double>(PlayOut(*rules, *MakeBot("random", ++seed)).actions.size());
        timer.counters["actions"] = benchmark::Counter(actions, benchmark::Counter::kIsRate);
      })
      ->Unit(benchmark::kMillisecond)
      ->Iterations(200);
}

}  // namespace
}  // namespace railhead::test

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const railhead::TitleRegistry titles = railhead::AllTitles();
  if (std::filesystem::exists(railhead::test::kSharedPath)) {
    for (const char* folder : {"18mex", "1861", "1867"})
      railhead::test::RegisterRecordedGames(folder, titles);
    railhead::test::RegisterPublishedPositions(titles);
  } else {
    std::cerr << "Skipping the recorded games: ../shared is absent.\n";
  }
  for (const railhead::Title& title : titles.titles())
    railhead::test::RegisterSelfPlay(title, titles);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
