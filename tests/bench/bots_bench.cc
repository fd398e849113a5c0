#include "tests/bench/bots_bench.h"

#include <chrono>

#include "engine/bots/series.h"
#include "tests/bench/heap_meter.h"
#include "tests/bench/timing.h"

namespace railhead::test {
namespace {

// Returns the actions played.
double Play(const TitleRegistry& titles, const Series& series, int threads) {
  double actions = 0;
  PlaySeries(titles, series, threads, [&](const SeriesGame& game) { actions += game.actions; });
  return actions;
}

void TimeOneCore(benchmark::State& timer, const TitleRegistry& titles, const Series& series,
                 double peer_ms) {
  const double start = CpuMs();
  double actions = 0;
  while (timer.KeepRunning()) actions = Play(titles, series, 1);
  const double game_ms = (CpuMs() - start) / series.games;
  timer.counters["games_a_second"] = 1000 / game_ms;
  timer.counters["actions_a_game"] = actions / series.games;
  if (peer_ms > 0) ReportRatio(timer, peer_ms, game_ms);
}

void CompareCores(benchmark::State& timer, const TitleRegistry& titles, const Series& series) {
  const auto elapsed = [&](int threads) {
    const auto start = std::chrono::steady_clock::now();
    Play(titles, series, threads);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  while (timer.KeepRunning()) timer.counters["two_cores_over_one"] = elapsed(1) / elapsed(2);
}

void CompareHeaps(benchmark::State& timer, const TitleRegistry& titles, Series series) {
  const auto peak_kib = [&](int games) {
    series.games = games;
    return static_cast<double>(PeakHeapBytes([&] { Play(titles, series, 1); })) / 1024;
  };
  const int games = series.games;
  while (timer.KeepRunning()) {
    timer.counters["kib_for_a_tenth"] = peak_kib(games / 10);
    timer.counters["kib_for_all"] = peak_kib(games);
  }
}

}  // namespace

void RegisterBotBenchmarks(const std::string& title, double peer_ms, const TitleRegistry& titles) {
  for (const auto& [bot, games] : {std::pair("random", 200), std::pair("greedy", 100)}) {
    const Series series{.title = title, .lineup = {bot, bot, bot, bot}, .games = games, .seed = 1};
    const std::string name = title + "/" + bot;
    Register("BotGames/" + name, [series, peer_ms, &titles](benchmark::State& timer) {
      TimeOneCore(timer, titles, series, peer_ms);
    })->Iterations(1);
    Register("BotCores/" + name, [series, &titles](benchmark::State& timer) {
      CompareCores(timer, titles, series);
    })->Iterations(1);
    Register("BotHeap/" + name, [series, &titles](benchmark::State& timer) {
      CompareHeaps(timer, titles, series);
    })->Iterations(1);
  }
}

}  // namespace railhead::test
