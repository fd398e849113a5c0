// docs/performance.md explains each figure.

#include <iostream>

#include "engine/bots/self_play.h"
#include "engine/titles/registry.h"
#include "tests/bench/recorded_work.h"
#include "tests/bench/solver_bench.h"
#include "tests/bench/timing.h"
#include "tests/support/recorded_games.h"

namespace railhead::test {
namespace {

// Each replay builds its own ruleset, as the first game of a process must.
void RegisterReplay(const std::string& name, const std::vector<RecordedGame>& games,
                    const TitleRegistry& titles) {
  Register("Replay/" + name, [games, &titles](benchmark::State& timer) {
    double peer_ms = 0;
    for (const RecordedGame& game : games) peer_ms += game.peer_ms;
    Compare(timer, peer_ms, [&] {
      for (const RecordedGame& game : games) interchange::Replay(game.file, titles).PlayAll();
    });
  });
}

void RegisterReplays(const RecordedTitle& title, const TitleRegistry& titles) {
  // One game takes 18xx.games half a minute, which would swamp the ratio.
  constexpr double kOutlierMs = 10'000;
  std::vector<RecordedGame> usual;
  for (const RecordedGame& game : title.games) {
    RegisterReplay(game.name, {game}, titles);
    if (game.peer_ms < kOutlierMs) usual.push_back(game);
  }
  RegisterReplay(title.name + "/all", usual, titles);
}

void RegisterSelfPlay(const Title& title, const TitleRegistry& titles) {
  const auto rules = titles.Rules(titles.NewSetup(title.name, 4, {}, RulesSource::kRulebook, 0));
  Register("RandomGame/" + std::string(title.name), [rules](benchmark::State& timer) {
    std::uint64_t seed = 0;
    double actions = 0;
    while (timer.KeepRunning())
      actions += static_cast<double>(PlayOut(*rules, *MakeBot("random", ++seed)).actions.size());
    timer.counters["actions"] = benchmark::Counter(actions, benchmark::Counter::kIsRate);
  })->Iterations(200);
}

void RegisterAll(const TitleRegistry& titles) {
  std::vector<RecordedTitle> recorded;
  if (std::filesystem::exists(kSharedPath)) {
    for (const Title& title : titles.titles()) {
      RecordedTitle read = ReadRecordedTitle(title.name, titles);
      if (!read.games.empty()) recorded.push_back(std::move(read));
    }
  } else {
    std::cerr << "Skipping the recorded games: ../shared is absent.\n";
  }
  for (const RecordedTitle& title : recorded) RegisterReplays(title, titles);
  RegisterSolverBenchmarks(recorded, titles);
  for (const Title& title : titles.titles()) RegisterSelfPlay(title, titles);
}

}  // namespace
}  // namespace railhead::test

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const railhead::TitleRegistry titles = railhead::AllTitles();
  railhead::test::RegisterAll(titles);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
