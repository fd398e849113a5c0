// How many hard boards two single-thread replicas of the optimiser serve, against one. It starts
// its own replicas on loopback, with their caches off, and ends within four minutes.

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <functional>
#include <random>

#include "engine/routing/solver.h"
#include "services/wire/route_problem.h"
#include "tests/load/generator.h"
#include "tests/support/hard_boards.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int kRounds = 3;
// A round ends with one replica idle, so it must be long beside the queue.
constexpr Seconds kSolvingInARound{14};
// One slower board would make a round a measure of where that board falls.
constexpr std::chrono::milliseconds kSlowestBoard{500};
constexpr std::chrono::seconds kWholeTime{235};

struct Workload {
  std::vector<Board> boards;
  std::vector<int> order;  // of one round: every board equally often
};

Workload MakeWorkload() {
  Workload load;
  Seconds solving{0};
  for (const HardBoard& board : HardBoards()) {
    const Clock::time_point start = Clock::now();
    const routing::Solution solution = routing::Solve(
        board.problem, {.should_stop = [&] { return Clock::now() > start + kSlowestBoard; }});
    if (!solution.optimal) {
      fmt::print("Left out, as it takes over {} ms: {}\n", kSlowestBoard.count(), board.name);
      continue;
    }
    solving += Clock::now() - start;
    load.boards.push_back({board.name, wire::EncodeRouteProblem(board.problem), solution.revenue});
  }
  const int boards = static_cast<int>(load.boards.size());
  const int passes = std::max(1, static_cast<int>(kSolvingInARound / solving));
  for (int call = 0; call < passes * boards; ++call) load.order.push_back(call % boards);
  std::shuffle(load.order.begin(), load.order.end(), std::mt19937(1));
  fmt::print("{} hard boards take {:.2f} ms each in process. A round sends each {} times.\n",
             boards, 1000 * solving.count() / boards, passes);
  return load;
}

double CpuSecondsOf(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("cannot read a process's CPU time");
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double IdleSecondsOfAllCores() {
  std::string label;
  double skipped = 0;
  double idle = 0;
  double waiting = 0;
  std::ifstream("/proc/stat") >> label >> skipped >> skipped >> skipped >> idle >> waiting;
  return (idle + waiting) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

// In seconds.
struct Usage {
  double wall = 0;
  double generator = 0;
  double replicas = 0;
  double idle = 0;

  void Add(const Usage& from, const Usage& to) {
    wall += to.wall - from.wall;
    generator += to.generator - from.generator;
    replicas += to.replicas - from.replicas;
    idle += to.idle - from.idle;
  }
};

void Report(int replicas, double boards, const Usage& used) {
  const double machine = used.wall * static_cast<double>(sysconf(_SC_NPROCESSORS_ONLN));
  const double ours = used.generator + used.replicas;
  fmt::print("{:8}  {:8.0f}  {:15.2f}  {:24.1f}%  {:22.1f}%\n", replicas, boards / used.wall,
             used.replicas / used.wall, 100 * used.generator / ours,
             100 * std::max(0.0, machine - used.idle - ours) / machine);
}

void Compare(std::string_view way, Generator& to_one, Generator& to_two, const Workload& load,
             const std::function<Usage()>& usage) {
  const auto measure = [&](Generator& generator, Usage& total) {
    const Usage before = usage();
    generator.Send(load.order);
    const Usage after = usage();
    total.Add(before, after);
    return after.wall - before.wall;
  };
  // Unmeasured. A channel sends everything to the first replica that it reaches until the next is
  // ready, and a new process must first be given its memory.
  to_two.Send(std::span(load.order).first(load.order.size() / 4));
  to_one.Send(std::span(load.order).first(1));
  Usage one;
  Usage two;
  std::string ratios;
  // They take turns, so that a change in the machine's load meets both.
  for (int round = 0; round < kRounds; ++round) {
    const double alone = measure(to_one, one);
    ratios += fmt::format(" {:.2f}", alone / measure(to_two, two));
  }

  const double boards = kRounds * static_cast<double>(load.order.size());
  fmt::print(
      "\n{}\nReplicas  Boards/s  Replicas' cores  Generator's share of CPU   Machine's other "
      "work\n",
      way);
  Report(1, boards, one);
  Report(2, boards, two);
  fmt::print("Two serve {:.2f} times as many as one. By round:{}\n", one.wall / two.wall, ratios);
}

void Run() {
  const Clock::time_point start = Clock::now();
  const Clock::time_point deadline = start + kWholeTime;
  const Workload load = MakeWorkload();
  const Command command{{OPTIMISER_PROGRAM, "--threads", "1", "--cache-mib", "0"}};
  ServiceProcess first(command);
  ServiceProcess second(command);
  const Target one = {first.address(), 1, deadline};
  const Target two = {first.address() + "," + second.address(), 2, deadline};
  const auto usage = [&] {
    return Usage{Seconds(Clock::now() - start).count(), CpuSecondsOf(getpid()),
                 CpuSecondsOf(first.process().pid()) + CpuSecondsOf(second.process().pid()),
                 IdleSecondsOfAllCores()};
  };
  Compare("Single calls", *SingleCalls(one, load.boards), *SingleCalls(two, load.boards), load,
          usage);
  Compare("Batches", *Batches(one, load.boards), *Batches(two, load.boards), load, usage);
}

}  // namespace
}  // namespace railhead::test

int main() {
  try {
    railhead::test::Run();
  } catch (const std::exception& error) {
    fmt::print(stderr, "railhead-scale-bench: {}\n", error.what());
    return 1;
  }
}
