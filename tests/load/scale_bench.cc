// How many hard boards two single-thread replicas of the optimiser serve, against one. It starts
// its own replicas on loopback, with their caches off, and ends within two minutes.

#include <fmt/core.h>
#include <grpcpp/generic/generic_stub.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <random>

#include "engine/routing/solver.h"
#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/wire/route_problem.h"
#include "tests/support/hard_boards.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using Clock = std::chrono::system_clock;
using Seconds = std::chrono::duration<double>;

constexpr int kRounds = 3;
// A round ends with one replica idle, so it must be long beside the queue.
constexpr Seconds kSolvingInARound{14};
// One slower board would make a round a measure of where that board falls.
constexpr std::chrono::milliseconds kSlowestBoard{500};
constexpr std::chrono::seconds kWholeTime{115};
// Round robin is blind to a board's cost, so it takes a deep queue to keep both replicas busy.
// This is what one replica's queue holds.
constexpr int kCallsInFlight = 256;

struct Board {
  std::string name;
  grpc::ByteBuffer request;
  Money best = 0;
};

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
    v1::SolveRequest request;
    *request.mutable_problem() = wire::EncodeRouteProblem(board.problem);
    const grpc::Slice bytes(request.SerializeAsString());
    load.boards.push_back({board.name, grpc::ByteBuffer(&bytes, 1), solution.revenue});
  }
  const int boards = static_cast<int>(load.boards.size());
  const int passes = std::max(1, static_cast<int>(kSolvingInARound / solving));
  for (int call = 0; call < passes * boards; ++call) load.order.push_back(call % boards);
  std::shuffle(load.order.begin(), load.order.end(), std::mt19937(1));
  fmt::print("{} hard boards take {:.2f} ms each in process. A round sends each {} times.\n\n",
             boards, 1000 * solving.count() / boards, passes);
  return load;
}

// Sends single calls from one thread, and checks that each answer is proved and the best.
class Generator {
 public:
  Generator(const std::string& address, const Workload& load, Clock::time_point deadline)
      : stub_(runtime::OpenChannel(address)), load_(load), deadline_(deadline) {}

  void Send(std::span<const int> order) {
    std::vector<std::unique_ptr<Call>> calls(kCallsInFlight);
    std::size_t sent = 0;
    std::string fault;
    for (; sent < std::min(calls.size(), order.size()); ++sent) Start(order[sent], calls[sent]);
    for (std::size_t answered = 0; answered < sent; ++answered) {
      void* tag = nullptr;
      bool ok = false;
      answers_.Next(&tag, &ok);
      auto& call = *static_cast<std::unique_ptr<Call>*>(tag);
      if (fault.empty()) fault = FindFault(*call);
      if (fault.empty() && sent < order.size()) Start(order[sent++], call);
    }
    if (!fault.empty()) throw std::runtime_error(fault);
  }

 private:
  struct Call {
    const Board* board = nullptr;
    grpc::ClientContext context;
    std::unique_ptr<grpc::GenericClientAsyncResponseReader> reader;
    grpc::ByteBuffer response;
    grpc::Status status;
  };

  void Start(int board, std::unique_ptr<Call>& call) {
    call = std::make_unique<Call>();
    call->board = &load_.boards[board];
    call->context.set_deadline(deadline_);
    call->reader = stub_.PrepareUnaryCall(&call->context, "/railhead.v1.OptimiserService/Solve",
                                          call->board->request, &answers_);
    call->reader->StartCall();
    call->reader->Finish(&call->response, &call->status, &call);
  }

  static std::string FindFault(Call& call) {
    if (!call.status.ok()) return call.board->name + ": " + call.status.error_message();
    v1::SolveResponse response;
    const bool best =
        grpc::SerializationTraits<v1::SolveResponse>::Deserialize(&call.response, &response).ok() &&
        response.solution().optimal() && response.solution().revenue() == call.board->best;
    return best ? "" : call.board->name + ": the answer is not the proved best";
  }

  grpc::GenericStub stub_;
  grpc::CompletionQueue answers_;
  const Workload& load_;
  const Clock::time_point deadline_;
};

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

void Run() {
  const Clock::time_point start = Clock::now();
  const Clock::time_point deadline = start + kWholeTime;
  const Workload load = MakeWorkload();
  const Command command{{OPTIMISER_PROGRAM, "--threads", "1", "--cache-mib", "0"}};
  ServiceProcess first(command);
  ServiceProcess second(command);
  Generator to_one(first.address(), load, deadline);
  Generator to_two(first.address() + "," + second.address(), load, deadline);

  const auto usage = [&] {
    return Usage{Seconds(Clock::now() - start).count(), CpuSecondsOf(getpid()),
                 CpuSecondsOf(first.process().pid()) + CpuSecondsOf(second.process().pid()),
                 IdleSecondsOfAllCores()};
  };
  const auto measure = [&](Generator& generator, Usage& total) {
    const Usage before = usage();
    generator.Send(load.order);
    const Usage after = usage();
    total.Add(before, after);
    return after.wall - before.wall;
  };
  // Unmeasured. A channel sends everything to the first replica that it reaches until the next is
  // ready, and a new process must first be given its memory.
  to_two.Send(std::span(load.order).first(load.order.size() / 3));
  to_one.Send(std::span(load.order).first(1));
  Usage one;
  Usage two;
  std::string ratios;
  int rounds = 0;
  // They take turns, so that a change in the machine's load meets both.
  do {
    const double alone = measure(to_one, one);
    ratios += fmt::format(" {:.2f}", alone / measure(to_two, two));
  } while (++rounds < kRounds &&
           Clock::now() + Seconds(1.5 * (one.wall + two.wall) / rounds) < deadline);

  const double boards = rounds * static_cast<double>(load.order.size());
  fmt::print(
      "Replicas  Boards/s  Replicas' cores  Generator's share of CPU   Machine's other work\n");
  Report(1, boards, one);
  Report(2, boards, two);
  fmt::print("\nTwo serve {:.2f} times as many as one. By round:{}\n", one.wall / two.wall, ratios);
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
