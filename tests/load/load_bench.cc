// The game service under load, against the targets in docs/performance.md. load_bench.sh gives it a
// scratch PostgreSQL; it starts its own game service on loopback. It fails if a target is missed.

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <map>
#include <thread>

#include "engine/titles/registry.h"
#include "services/cli/load/generator.h"
#include "services/cli/load/machine_time.h"
#include "services/runtime/database.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using namespace std::chrono_literals;
using cli::LoadGenerator;
using cli::LoadResult;
using cli::LoadScript;
using cli::LoadSpell;

constexpr char kServiceKey[] = "the-key-of-a-scratch-service";
constexpr int kCalls = 256;

double CpuSecondsOf(pid_t process) {
  clockid_t clock{};
  timespec time{};
  // A backend may have just ended.
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

// Sums over spells of play. Times are in seconds.
struct Tally {
  double moves = 0;
  double wall = 0;
  double waited = 0;  // for the answers
  double generator = 0;
  double service = 0;
  double postgres = 0;
  double machine = 0;
};

// A game service on an empty schema.
class Bench {
 public:
  explicit Bench(const std::string& url) : database_({.url = url}), service_(Prepare(url)) {}

  cli::LoadStage Stage(int games) const {
    return {.address = service_.address(), .token = kServiceKey, .games = games, .watchers = 1};
  }
  runtime::Database& database() { return database_; }

  LoadResult Play(LoadGenerator& generator, const LoadSpell& spell, Tally& tally) {
    const double stored = StoredMoves();
    std::map<pid_t, double> postgres;
    for (const pid_t process : PostgresProcesses()) postgres[process] = CpuSecondsOf(process);
    const double service = CpuSecondsOf(service_.process().pid());
    const double machine = cli::BusySecondsOfMachine();

    LoadResult result = generator.Play(spell);

    tally.machine += cli::BusySecondsOfMachine() - machine;
    tally.service += CpuSecondsOf(service_.process().pid()) - service;
    for (const pid_t process : PostgresProcesses()) {
      tally.postgres += std::max(0.0, CpuSecondsOf(process) - postgres[process]);
    }
    const auto moves = static_cast<double>(result.answered.count());
    tally.moves += moves;
    tally.wall += result.seconds;
    tally.waited += result.answered.Mean() * moves / 1000;
    tally.generator += result.cpu_seconds;
    if (result.failures > 0) throw std::runtime_error(result.first_failure);
    if (StoredMoves() - stored != moves) throw std::runtime_error("answers and rows differ");
    return result;
  }

  double PeakMebibytes() {
    std::ifstream status(fmt::format("/proc/{}/status", service_.process().pid()));
    for (std::string word; status >> word;) {
      if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) return kibibytes / 1024;
    }
    throw std::runtime_error("cannot read the service's memory");
  }

 private:
  Command Prepare(const std::string& url) {
    constexpr char kIsDurable[] =
        "SELECT current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on'";
    if (!database_.Query(kIsDurable).at(0).Bool(0)) throw std::runtime_error("fsync is off");
    database_.Execute("DROP SCHEMA IF EXISTS game CASCADE");
    return {{GAME_PROGRAM, "--database", url, "--optimiser", nobody_.address(), "--statistics",
             nobody_.address(), "--service-key-file", files_.Write("key", kServiceKey)}};
  }

  double StoredMoves() {
    return database_.Query("SELECT count(request_id) FROM game.actions").at(0).Double(0);
  }

  std::vector<pid_t> PostgresProcesses() {
    std::vector<pid_t> processes;
    for (const runtime::Row& row : database_.Query("SELECT pid FROM pg_stat_activity")) {
      processes.push_back(row.Int(0));
    }
    return processes;
  }

  runtime::Database database_;
  ScratchDirectory files_;
  ClosedPort nobody_;
  ServiceProcess service_;
};

bool Judge(bool is_met, const std::string& finding) {
  fmt::print("{}: {}\n", is_met ? "MET" : "MISSED", finding);
  return is_met;
}

double InsertsASecond(const std::string& url, int connections) {
  const unsigned threads =
      std::clamp<unsigned>(std::thread::hardware_concurrency(), 1, connections);
  const Finished run =
      RunToEnd({.arguments = {"pgbench", "--no-vacuum", "--protocol=prepared",
                              fmt::format("--transactions={}", 30'000 / connections),
                              fmt::format("--client={}", connections),
                              fmt::format("--jobs={}", threads), "--file=-", url},
                .input = "INSERT INTO inserted (word) VALUES ('move');\n"});
  const std::size_t figure = run.output.find("tps = ");
  if (run.exit_code != 0 || figure == std::string::npos) throw std::runtime_error(run.errors);
  return std::stod(run.output.substr(figure + 6));
}

bool CompareRate(const std::string& url) {
  constexpr int kGames = 1'000;
  constexpr int kRounds = 3;
  // Its pool, the connection that commits moves, and the one that listens.
  const int service_connections = runtime::DatabaseOptions().max_connections + 2;
  const std::map<int, const char*> readings = {
      {service_connections, "as many as the service may open"},
      {64, "in case its best lies between"},
      {kCalls, "as many as moves are under way"},
      {kGames, "as many as there are games"}};
  fmt::print("\n{} games, a watcher each, {} moves under way\n", kGames, kCalls);
  const auto scripts = cli::WriteScripts(AllTitles(), {.count = 20, .most_moves = 2'000});
  Bench bench(url);
  bench.database().Execute(
      "CREATE TABLE inserted (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, word text)");
  LoadGenerator generator(bench.Stage(kGames), scripts);

  Tally tally;
  std::map<int, double> inserts;
  // They take turns, so that a change in the machine's speed meets both.
  for (int round = 1; round <= kRounds; ++round) {
    const LoadResult result = bench.Play(generator, {.time = 8s, .calls = kCalls}, tally);
    fmt::print(
        "Round {}: {:.0f} moves/s; 50% and 99% answered in {:.1f} and {:.1f} ms, watched in "
        "{:.1f} and {:.1f} ms; pgbench",
        round, result.rate(), result.answered.Percentile(50), result.answered.Percentile(99),
        result.watched.Percentile(50), result.watched.Percentile(99));
    for (const auto& [connections, meaning] : readings) {
      const double rate = InsertsASecond(url, connections);
      inserts[connections] += rate / kRounds;
      fmt::print(" {:.0f}", rate);
    }
    fmt::print("\n");
  }

  constexpr char kMovesInACommit[] =
      "SELECT count(*)::float / count(DISTINCT xmin::text) FROM game.actions WHERE request_id <> "
      "''";
  const double rate = tally.moves / tally.wall;
  const double cpu = tally.generator + tally.service + tally.postgres;
  fmt::print(
      "{:.0f} moves/s, {:.1f} in a commit. CPU: {:.0f} us a move; service {:.0f}%, PostgreSQL "
      "{:.0f}%, generator {:.0f}%. The machine's other work: {:.2f} cores.\n",
      rate, bench.database().Query(kMovesInACommit).at(0).Double(0), 1e6 * cpu / tally.moves,
      100 * tally.service / cpu, 100 * tally.postgres / cpu, 100 * tally.generator / cpu,
      std::max(0.0, tally.machine - cpu) / tally.wall);
  double fastest = 0;
  for (const auto& [connections, meaning] : readings) {
    fmt::print("pgbench with {} connections, {}: {:.0f} inserts/s; ratio {:.2f}\n", connections,
               meaning, inserts[connections], rate / inserts[connections]);
    fastest = std::max(fastest, inserts[connections]);
  }
  return Judge(
      3 * rate >= fastest,
      fmt::format("{:.2f} of pgbench at its fastest; the target is a third", rate / fastest));
}

bool CompareLength(const std::string& url) {
  constexpr int kEarly = 10;
  constexpr int kLate = 700;
  constexpr int kAround = 5;
  constexpr int kGames = 100;
  std::vector<LoadScript> scripts =
      cli::WriteScripts(AllTitles(), {.count = 50, .most_moves = kLate + kAround});
  std::erase_if(scripts, [](const LoadScript& script) {
    return script.moves.back().expected_sequence < kLate + kAround - 1;
  });
  std::map<std::string, int> titles;
  for (const LoadScript& script : scripts) ++titles[script.creation.title()];
  fmt::print("\nSingle moves of {} games around action {} and of {} around {}. Scripts that long:",
             kGames, kEarly, kGames, kLate);
  for (const auto& [title, count] : titles) fmt::print(" {} ({})", title, count);
  fmt::print("\n");

  Bench bench(url);
  LoadGenerator young(bench.Stage(kGames), scripts);
  LoadGenerator old(bench.Stage(kGames), scripts);
  Tally approach;
  bench.Play(old, {.time = 300s, .calls = kCalls, .until_sequence = kLate - kAround}, approach);
  bench.Play(young, {.time = 60s, .calls = kCalls, .until_sequence = kEarly - kAround}, approach);
  Tally early;
  Tally late;
  for (int step = 1 - kAround; step <= kAround; ++step) {
    bench.Play(young, {.time = 60s, .until_sequence = kEarly + step}, early);
    bench.Play(old, {.time = 60s, .until_sequence = kLate + step}, late);
  }

  const auto wait = [](const Tally& tally) { return 1e6 * tally.waited / tally.moves; };
  const auto cpu = [](const Tally& tally) {
    return 1e6 * (tally.service + tally.postgres) / tally.moves;
  };
  fmt::print(
      "Mean time to the answer: {:.0f} and {:.0f} us. CPU time of the service and PostgreSQL: "
      "{:.0f} and {:.0f} us.\n",
      wait(early), wait(late), cpu(early), cpu(late));
  const double by_wait = wait(late) / wait(early);
  const double by_cpu = cpu(late) / cpu(early);
  return Judge(std::max(by_wait, by_cpu) <= 1.2,
               fmt::format("a late move takes {:.2f} times as long, and {:.2f} times the CPU; the "
                           "target is 1.2",
                           by_wait, by_cpu));
}

bool MeasureMemory(const std::string& url) {
  constexpr int kGames = 10'000;
  constexpr int kMoves = 3;
  constexpr double kBoundMebibytes = 768;
  fmt::print("\n{} games of all titles, each with its own seed, a watcher and {} moves\n", kGames,
             kMoves);
  const auto scripts = cli::WriteScripts(AllTitles(), {.count = kGames, .most_moves = kMoves});
  Bench bench(url);
  const double empty = bench.PeakMebibytes();
  LoadGenerator generator(bench.Stage(kGames), scripts);
  Tally tally;
  bench.Play(generator, {.time = 120s, .calls = kCalls}, tally);
  if (tally.moves != kGames * kMoves) throw std::runtime_error("not every game was played");
  const double peak = bench.PeakMebibytes();
  return Judge(
      peak <= kBoundMebibytes,
      fmt::format("the service's peak is {:.0f} MiB, from {:.0f} when empty; the bound is {}", peak,
                  empty, kBoundMebibytes));
}

int Run(const std::vector<std::string>& arguments) {
  const std::map<std::string, bool (*)(const std::string&)> parts = {
      {"rate", CompareRate}, {"length", CompareLength}, {"memory", MeasureMemory}};
  if (arguments.empty()) throw std::invalid_argument("./dev bench-load runs this");
  std::vector<std::string> chosen(arguments.begin() + 1, arguments.end());
  if (chosen.empty()) chosen = {"rate", "length", "memory"};
  if (!std::ranges::all_of(chosen, [&](const std::string& part) { return parts.contains(part); })) {
    throw std::invalid_argument("the parts are rate, length and memory");
  }
  bool all_met = true;
  for (const std::string& part : chosen) all_met &= parts.at(part)(arguments.front());
  return all_met ? 0 : 1;
}

}  // namespace
}  // namespace railhead::test

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  try {
    return railhead::test::Run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    fmt::print(stderr, "railhead-load-bench: {}\n", error.what());
    return 1;
  }
}
