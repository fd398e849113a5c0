#include "services/cli/load/bench_load.h"

#include <fmt/core.h>

#include <iostream>
#include <stdexcept>

#include "services/cli/load/generator.h"
#include "services/cli/load/machine_time.h"
#include "services/cli/table.h"
#include "services/runtime/addresses.h"

namespace railhead::cli {
namespace {

constexpr int kMostStreams = 100'000;

std::string JsonOf(const Latencies& times) {
  return fmt::format(R"({{"count":{},"p50":{:.3f},"p90":{:.3f},"p99":{:.3f},"max":{:.3f}}})",
                     times.count(), times.Percentile(50), times.Percentile(90),
                     times.Percentile(99), times.Percentile(100));
}

void PrintJson(const BenchLoadOptions& options, const LoadResult& result, double cpu_share) {
  std::cout << fmt::format(
      R"({{"games":{},"watchers":{},"moves":{},"seconds":{:.3f},"moves_per_second":{:.1f},)"
      R"("failures":{},"answered_ms":{},"watched_ms":{},"cpu_ms":{:.0f},"cpu_share":{:.3f}}})"
      "\n",
      options.games, options.games * options.watchers, result.answered.count(), result.seconds,
      result.rate(), result.failures, JsonOf(result.answered), JsonOf(result.watched),
      1000 * result.cpu_seconds, cpu_share);
}

void PrintText(const LoadResult& result, double cpu_share) {
  std::cout << fmt::format("{} moves in {:.1f} s: {:.0f} a second, with {} failures\n\n",
                           result.answered.count(), result.seconds, result.rate(), result.failures);
  Table table({"Milliseconds until", "Count", "50%", "90%", "99%", "Most"});
  const auto add = [&table](const char* name, const Latencies& times) {
    std::vector<std::string> cells = {name, std::to_string(times.count())};
    for (const int percent : {50, 90, 99, 100}) {
      cells.push_back(fmt::format("{:.1f}", times.Percentile(percent)));
    }
    if (times.count() > 0) table.AddRow(std::move(cells));
  };
  add("a move is answered", result.answered);
  add("a watcher has it", result.watched);
  table.Print(std::cout);
  std::cout << fmt::format(
      "\nThe generator used {:.2f} cores: {:.0f}% of this machine's CPU time.\n",
      result.cpu_seconds / result.seconds, 100 * cpu_share);
}

}  // namespace

void BenchLoad(const BenchLoadOptions& options, const TitleRegistry& titles) {
  if (std::int64_t{options.games} * options.watchers > kMostStreams) {
    throw std::invalid_argument(
        fmt::format("--games times --watchers may be at most {}", kMostStreams));
  }
  const std::vector<LoadScript> scripts =
      WriteScripts(titles, {.titles = options.titles,
                            .count = std::min(options.scripts, options.games),
                            .most_moves = (options.moves + options.games - 1) / options.games});
  std::cerr << fmt::format(
      "Creating {} private games named \"Load test\" at {}. They stay there, unfinished and "
      "unrated.\n",
      options.games, Printable(options.server));
  LoadGenerator generator({.address = options.server,
                           .token = runtime::FindToken(options.server),
                           .games = options.games,
                           .watchers = options.watchers},
                          scripts);
  const double busy_before = BusySecondsOfMachine();
  const LoadResult result = generator.Play({.time = std::chrono::seconds(options.seconds),
                                            .calls = options.calls,
                                            .rate = options.rate,
                                            .moves = options.moves});
  const double busy = BusySecondsOfMachine() - busy_before;
  const double cpu_share = busy > result.cpu_seconds ? result.cpu_seconds / busy : 1;
  if (options.json) {
    PrintJson(options, result, cpu_share);
  } else {
    PrintText(result, cpu_share);
  }
  if (result.failures > 0) throw std::runtime_error("the first failure: " + result.first_failure);
}

}  // namespace railhead::cli
