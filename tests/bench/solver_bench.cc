#include "tests/bench/solver_bench.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>

#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "tests/bench/heap_meter.h"
#include "tests/bench/timing.h"
#include "tests/routing/board_generator.h"
#include "tests/support/hard_boards.h"

namespace railhead::test {
namespace {

using routing::RouteProblem;

constexpr double kPatienceMs = 10'000;

// Every timed run builds its problem from the board, and must end in a proof.
void BuildAndProve(benchmark::State& timer, const View& game, CompanyId company,
                   const routing::SolveLimits& limits = {}) {
  if (!routing::Solve(BuildRunProblem(game, company).problem, limits).optimal)
    timer.SkipWithError("a run was not proved best");
}

void RegisterRuns(const std::string& name, const std::vector<RecordedRun>& runs) {
  Register("BestRoutes/" + name, [runs](benchmark::State& timer) {
    double peer_ms = 0;
    for (const RecordedRun& run : runs) peer_ms += run.peer_ms;
    Compare(timer, peer_ms, [&] {
      for (const RecordedRun& run : runs) BuildAndProve(timer, run.view(), run.company);
    });
    timer.counters["runs"] = static_cast<double>(runs.size());
  });
}

// Reports the median and the slowest, which is set against `peer_ms` unless that is 0.
void TimeEachBoard(benchmark::State& timer, const std::vector<HardBoard>& boards, double peer_ms,
                   const routing::SolveLimits& limits = {}) {
  std::vector<double> times(boards.size());
  while (timer.KeepRunning()) {
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const double start = CpuMs();
      BuildAndProve(timer, boards[i].view(), boards[i].company, limits);
      times[i] += (CpuMs() - start) / static_cast<double>(timer.max_iterations);
    }
  }
  timer.SetLabel("slowest: " + boards[std::ranges::max_element(times) - times.begin()].name);
  std::ranges::sort(times);
  timer.counters["boards"] = static_cast<double>(boards.size());
  timer.counters["median_ms"] = times[times.size() / 2];
  timer.counters["slowest_ms"] = times.back();
  if (peer_ms > 0) ReportRatio(timer, peer_ms, times.back());
}

// These two take seconds to make, so a benchmark that is filtered out must not ask for them.

const std::vector<HardBoard>& AllHardBoards() {
  static const std::vector<HardBoard> kBoards = HardBoards(kBenchmarkMaps);
  return kBoards;
}

const std::vector<HardBoard>& AllStateRailwayRuns() {
  static const std::vector<HardBoard> kBoards = StateRailwayRuns(kBenchmarkStateRailwayGames);
  return kBoards;
}

void RegisterHardBoards(const std::vector<RecordedTitle>& recorded, const TitleRegistry& titles) {
  const auto peer_median = [&](std::string_view title) {
    const auto found = std::ranges::find(recorded, title, &RecordedTitle::name);
    return found == recorded.end() ? 0 : found->PeerMedianInLastPhase();
  };
  for (const Title& title : titles.titles()) {
    const std::string name(title.name);
    Register("HardBoards/" + name, [name, peer_ms = peer_median(name)](benchmark::State& timer) {
      std::vector<HardBoard> boards;
      std::ranges::copy_if(
          AllHardBoards(), std::back_inserter(boards),
          [&](const HardBoard& board) { return board.rules->data().name == name; });
      if (boards.empty()) {
        timer.SkipWithError("this title has no hard boards");
        return;
      }
      TimeEachBoard(timer, boards, peer_ms);
    });
  }
  Register("HardBoards/1861/state_railway",
           [peer_ms = peer_median("1861")](benchmark::State& timer) {
             TimeEachBoard(timer, AllStateRailwayRuns(), peer_ms);
           });
  for (const bool portable : {false, true}) {
    Register(portable ? "Instructions/portable" : "Instructions/best",
             [portable](benchmark::State& timer) {
               TimeEachBoard(timer, AllHardBoards(), 0, {.portable = portable});
             });
  }
}

// Memory, and the longest that a caller who wanted to stop would have waited.
void MeasureOneSolve(benchmark::State& timer, const RouteProblem& problem) {
  const double start = CpuMs();
  double last_ask = start;
  double longest_wait = 0;
  const auto ask = [&] {
    const double now = CpuMs();
    longest_wait = std::max(longest_wait, now - last_ask);
    last_ask = now;
    return now > start + kPatienceMs;
  };
  const std::int64_t bytes = PeakHeapBytes([&] {
    routing::Solve(problem, {.should_stop = ask});
    ask();
  });
  timer.counters["heap_MiB"] = static_cast<double>(bytes) / (1 << 20);
  timer.counters["stop_wait_ms"] = longest_wait;
}

void RegisterProblem(const std::string& name, const RouteProblem& problem) {
  Register("Size/" + name, [problem](benchmark::State& timer) {
    if (const auto fault = routing::FindFault(problem)) return timer.SkipWithError(fault->c_str());
    routing::Solution solution;
    while (timer.KeepRunning()) {
      const double end = CpuMs() + kPatienceMs;
      int asks = 0;  // reading this clock is slow
      solution = routing::Solve(problem,
                                {.should_stop = [&] { return ++asks % 64 == 0 && CpuMs() > end; }});
    }
    MeasureOneSolve(timer, problem);
    timer.counters["stops"] = static_cast<double>(problem.stops.size());
    timer.counters["links"] = static_cast<double>(problem.links.size());
    timer.counters["trains"] = static_cast<double>(problem.trains.size());
    if (!solution.optimal) {
      timer.SetLabel("stopped at " + std::to_string(solution.revenue) + " under a bound of " +
                     std::to_string(solution.upper_bound));
    }
  });
}

// The title's largest recorded problem; then ten times its map; then ten times its trains as well.
void RegisterSizes(const RecordedTitle& title) {
  RouteProblem largest;
  const auto size_of = [](const RouteProblem& problem) {
    return problem.links.size() * problem.trains.size();
  };
  for (const RecordedRun& run : title.runs) {
    RouteProblem problem = BuildRunProblem(run.view(), run.company).problem;
    if (size_of(problem) > size_of(largest)) largest = std::move(problem);
  }
  RegisterProblem(title.name + "/largest_recorded", largest);
  const RouteProblem wide = routing::JoinCopies(largest, 10);
  RegisterProblem(title.name + "/ten_maps", wide);
  RouteProblem crowded = wide;
  for (int copy = 1; copy < 10; ++copy)
    std::ranges::copy(wide.trains, std::back_inserter(crowded.trains));
  RegisterProblem(title.name + "/ten_maps_and_trains", crowded);
}

}  // namespace

void RegisterSolverBenchmarks(const std::vector<RecordedTitle>& recorded,
                              const TitleRegistry& titles) {
  std::vector<RecordedRun> all;
  for (const RecordedTitle& title : recorded) {
    RegisterRuns(title.name, title.runs);
    std::ranges::copy(title.runs, std::back_inserter(all));
  }
  if (!recorded.empty()) {
    RegisterRuns("all", all);
    for (const RecordedRun& run : ReadPublishedRuns(titles))
      RegisterRuns("published/" + std::string(run.rules->data().companies[run.company].name),
                   {run});
  }
  RegisterHardBoards(recorded, titles);
  for (const RecordedTitle& title : recorded) RegisterSizes(title);
}

}  // namespace railhead::test
