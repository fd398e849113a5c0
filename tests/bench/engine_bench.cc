// docs/performance.md explains each figure.

#include <algorithm>
#include <iostream>

#include "engine/titles/registry.h"
#include "tests/bench/bots_bench.h"
#include "tests/bench/recorded_work.h"
#include "tests/bench/solver_bench.h"
#include "tests/bench/timing.h"
#include "tests/support/recorded_games.h"

namespace railhead::test {
namespace {

// One game takes 18xx.games half a minute, which would swamp the ratio.
constexpr double kOutlierMs = 10'000;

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
  std::vector<RecordedGame> usual;
  for (const RecordedGame& game : title.games) {
    RegisterReplay(game.name, {game}, titles);
    if (game.peer_ms < kOutlierMs) usual.push_back(game);
  }
  RegisterReplay(title.name + "/all", usual, titles);
}

// The mean over its usual games, or 0 without any.
double PeerReplayMs(const std::vector<RecordedTitle>& recorded, std::string_view title) {
  const auto found = std::ranges::find(recorded, title, &RecordedTitle::name);
  if (found == recorded.end()) return 0;
  double sum = 0;
  int games = 0;
  for (const RecordedGame& game : found->games) {
    if (game.peer_ms >= kOutlierMs) continue;
    sum += game.peer_ms;
    ++games;
  }
  return sum / std::max(games, 1);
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
  for (const Title& title : titles.titles())
    RegisterBotBenchmarks(std::string(title.name), PeerReplayMs(recorded, title.name), titles);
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
