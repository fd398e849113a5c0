// The game service's client against several optimiser processes.

#include <grpcpp/health_check_service_interface.h>
#include <grpcpp/server_builder.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/game/optimiser_client.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/solution_check.h"
#include "tests/services/game/game_fixture.h"
#include "tests/support/service_process.h"

namespace railhead::test {
namespace {

using game::OptimiserClient;
using routing::RouteProblem;

OptimiserClient::Deadline Patiently() { return std::chrono::system_clock::now() + kPatience; }

// The series' value on the metrics page.
int Metric(const ServiceProcess& optimiser, const std::string& name) {
  const std::string page = HttpGet(optimiser.metrics_address(), "/metrics");
  const std::string start = "\nrailhead_optimiser_" + name + " ";
  return std::stoi(page.substr(page.find(start) + start.size()));
}

int Searches(const ServiceProcess& optimiser) {
  return Metric(optimiser, "solve_duration_seconds_count");
}

// Single calls and batches, without a pause, for as long as this lives.
class Load {
 public:
  explicit Load(const std::string& address) : client_(address, "") {
    for (const std::size_t size : {1, 1, 1, 2, 2, 4}) {
      callers_.emplace_back([this, size](const std::stop_token& stop) {
        while (!stop.stop_requested()) Call(std::span(problems_).first(size));
      });
    }
  }

  bool AnswersMore() {
    const int goal = calls_ + 30;
    return Eventually([&] { return calls_ >= goal; });
  }
  // Returns the number of calls that failed.
  int Stop() {
    callers_.clear();
    return failures_;
  }

 private:
  void Call(std::span<const RouteProblem> problems) {
    try {
      const auto solutions = problems.size() == 1
                                 ? std::vector{client_.Solve(problems[0], Patiently())}
                                 : client_.SolveAll(problems, Patiently());
      for (std::size_t place = 0; place < problems.size(); ++place) {
        EXPECT_EQ(routing::FindBreach(problems[place], solutions[place]), "");
        EXPECT_GT(solutions[place].revenue, 0);
      }
    } catch (const runtime::StatusError&) {
      ++failures_;
    }
    ++calls_;
  }

  // None can be finished, so each takes the replica's time limit however fast the solver is.
  const std::vector<RouteProblem> problems_{
      routing::GenerateGrid(12, 3), routing::GenerateGrid(12, 4), routing::GenerateGrid(13, 3),
      routing::GenerateGrid(13, 4)};
  const OptimiserClient client_;
  std::atomic<int> calls_ = 0;
  std::atomic<int> failures_ = 0;
  std::vector<std::jthread> callers_;
};

class TwoOptimisers : public testing::Test {
 protected:
  static Command Busy() { return {{OPTIMISER_PROGRAM, "--threads", "1", "--max-solve-ms", "10"}}; }

  bool BothAreAtWork() {
    const int one_before = Searches(one_);
    const int other_before = Searches(other_);
    return Eventually([&] {
      return Searches(other_) > other_before + 5 && Searches(one_) > one_before + 5 &&
             Metric(one_, "searches_queued") > 0;
    });
  }

  ServiceProcess one_{Busy()};
  ServiceProcess other_{Busy()};
  Load load_{one_.address() + "," + other_.address()};
};

TEST_F(TwoOptimisers, KillingOrStoppingOneUnderLoadFailsNoRequestAndItRejoins) {
  for (const int signal : {SIGKILL, SIGTERM, SIGKILL}) {
    ASSERT_TRUE(BothAreAtWork());
    one_.Stop(signal);
    ASSERT_TRUE(load_.AnswersMore());
    one_.Start();
  }
  EXPECT_EQ(load_.Stop(), 0);
}

TEST_F(TwoOptimisers, FreezingOneUnderLoadFailsNoRequest) {
  ASSERT_TRUE(BothAreAtWork());
  one_.process().Signal(SIGSTOP);
  ASSERT_TRUE(load_.AnswersMore());
  EXPECT_EQ(load_.Stop(), 0);
}

TEST(OptimiserReplicas, ANameWillDoAndReconnectingFailsNoRequest) {
  const ServiceProcess optimiser({{OPTIMISER_PROGRAM, "--threads", "1", "--max-solve-ms", "10",
                                   "--max-connection-ms", "150"}});
  Load load("localhost" + optimiser.address().substr(optimiser.address().find(':')));
  ASSERT_TRUE(load.AnswersMore() && load.AnswersMore());
  EXPECT_EQ(load.Stop(), 0);
}

TEST(OptimiserReplicas, OneThatSaysItIsUnhealthyGetsNoCalls) {
  // It would answer UNIMPLEMENTED, which is not retried.
  v1::OptimiserService::Service useless;
  grpc::EnableDefaultHealthCheckService(true);
  int port = 0;
  const auto sick = grpc::ServerBuilder()
                        .AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port)
                        .RegisterService(&useless)
                        .BuildAndStart();
  sick->GetHealthCheckService()->SetServingStatus(false);
  const ServiceProcess healthy({{OPTIMISER_PROGRAM}});

  const OptimiserClient client("127.0.0.1:" + std::to_string(port) + "," + healthy.address(), "");
  for (int call = 0; call < 20; ++call) {
    EXPECT_TRUE(client.Solve(routing::GenerateGrid(3, 1), Patiently()).optimal);
  }
}

TEST(OptimiserReplicas, AFullOneIsPassedOver) {
  const ServiceProcess free({{OPTIMISER_PROGRAM}});
  ServiceProcess full(
      {{OPTIMISER_PROGRAM, "--threads", "1", "--max-queue", "0", "--max-solve-ms", "3600000"}});
  const std::jthread occupant([&] {
    OptimiserClient(full.address(), "").Solve(routing::GenerateGrid(12, 3), Patiently());
  });
  EXPECT_TRUE(Eventually([&] { return Metric(full, "searches_running") == 1; }));

  const OptimiserClient client(full.address() + "," + free.address(), "");
  const std::vector<RouteProblem> easy{routing::GenerateGrid(3, 1)};
  const auto refusals = [&] { return Metric(full, R"(refusals_total{cause="queue_full"})"); };
  // Until the channel has reached the free one, every try goes to the other.
  EXPECT_TRUE(Eventually([&] {
    try {
      return client.Solve(easy[0], Patiently()).optimal;
    } catch (const runtime::StatusError&) {
      return false;
    }
  }));
  const int at_first = refusals();
  EXPECT_TRUE(Eventually(
      [&] { return client.Solve(easy[0], Patiently()).optimal && refusals() > at_first; }));
  const int before = refusals();
  EXPECT_TRUE(Eventually(
      [&] { return client.SolveAll(easy, Patiently())[0].optimal && refusals() > before; }));
  full.Stop(SIGTERM);
}

TEST(OptimiserReplicas, AListOfAnythingButIpAddressesIsRefused) {
  for (const char* list : {"localhost:1,localhost:2", "127.0.0.1:1,", "127.0.0.1:1,[::1]:2",
                           "127.0.0.1:1,127.0.0.1:70000"}) {
    EXPECT_THROW(OptimiserClient(list, ""), std::invalid_argument) << list;
  }
  EXPECT_NO_THROW(OptimiserClient("[::1]:1,[::1]:2", ""));
}

}  // namespace
}  // namespace railhead::test
