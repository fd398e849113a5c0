#include "tests/bench/bots_bench.h"

#include <algorithm>
#include <chrono>
#include <span>
#include <vector>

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

// One core and two take turns, since a virtual machine's speed drifts within seconds.
void CompareCores(benchmark::State& timer, const TitleRegistry& titles, const Series& series) {
  const auto elapsed_ms = [&](int threads) {
    const auto start = std::chrono::steady_clock::now();
    Play(titles, series, threads);
    const auto end = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::milli>(end - start).count();
  };
  double one_ms = 0;
  double two_ms = 0;
  double two_cpu_ms = 0;
  while (timer.KeepRunning()) {
    one_ms += elapsed_ms(1);
    const double start = CpuMs();
    two_ms += elapsed_ms(2);
    two_cpu_ms += CpuMs() - start;
  }
  timer.counters["two_cores_over_one"] = one_ms / two_ms;
  timer.counters["cores_kept_busy"] = two_cpu_ms / two_ms;
}

// A leak would lift every later game's peak. One hard run lifts only that of its own game.
void CompareHeaps(benchmark::State& timer, const TitleRegistry& titles, Series series) {
  const int tenth = series.games;
  series.games *= 10;
  std::vector<double> peaks;
  peaks.reserve(series.games);
  while (timer.KeepRunning()) {
    PeakHeapBytes([&] {
      PlaySeries(titles, series, 1, [&](const SeriesGame& /*game*/) {
        peaks.push_back(static_cast<double>(RecentPeakHeapBytes()) / 1024);
      });
    });
  }
  const std::span<double> first = std::span(peaks).first(tenth);
  const std::span<double> last = std::span(peaks).last(tenth);
  std::ranges::sort(first);
  std::ranges::sort(last);
  timer.counters["median_kib_first_tenth"] = first[tenth / 2];
  timer.counters["median_kib_last_tenth"] = last[tenth / 2];
  timer.counters["peak_kib_first_tenth"] = first.back();
  timer.counters["peak_kib_all"] = std::ranges::max(peaks);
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
    })->Iterations(7);
    Register("BotHeap/" + name, [series, &titles](benchmark::State& timer) {
      CompareHeaps(timer, titles, series);
    })->Iterations(1);
  }
}

}  // namespace railhead::test
