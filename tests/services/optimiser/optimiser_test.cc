#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <future>
#include <string>

#include "engine/routing/solver.h"
#include "railhead/v1/optimiser.grpc.pb.h"
#include "services/runtime/channel.h"
#include "services/runtime/status.h"
#include "services/wire/route_problem.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/solution_check.h"
#include "tests/support/eventually.h"
#include "tests/support/scratch_directory.h"
#include "tests/support/service_process.h"

namespace railhead::optimiser {
namespace {

using ::testing::HasSubstr;

// Longer than any test waits, so only the cause under test can end a hopeless search.
constexpr const char* kAnHour = "3600000";

struct Answer {
  grpc::Status status;
  routing::Solution solution;
};

class Optimiser {
 public:
  explicit Optimiser(const std::string& max_solve_ms = kAnHour,
                     const std::string& max_searches = "2")
      : process_(
            {{OPTIMISER_PROGRAM, "--max-solve-ms", max_solve_ms, "--max-searches", max_searches}}),
        stub_(v1::OptimiserService::NewStub(runtime::OpenChannel(process_.address()))) {}

  Answer Solve(const v1::SolveRequest& request, grpc::ClientContext& call) {
    v1::SolveResponse response;
    const grpc::Status status = stub_->Solve(&call, request, &response);
    return {status, wire::DecodeRouteSolution(response.solution())};
  }
  Answer Solve(const v1::SolveRequest& request) {
    return Solve(request, *runtime::CallWithin(test::kPatience));
  }

  // Whether the metrics page comes to have this line.
  bool Reports(const std::string& line) {
    return test::Eventually([&] {
      const std::string page = test::HttpGet(process_.metrics_address(), "/metrics");
      return page.find("\nrailhead_optimiser_" + line + "\n") != std::string::npos;
    });
  }

  test::ServiceProcess& process() { return process_; }

 private:
  test::ServiceProcess process_;
  std::unique_ptr<v1::OptimiserService::Stub> stub_;
};

v1::SolveRequest RequestFor(const routing::RouteProblem& problem) {
  v1::SolveRequest request;
  *request.mutable_problem() = wire::EncodeRouteProblem(problem);
  return request;
}

v1::SolveRequest RequestFromJson(const std::string& json) {
  v1::SolveRequest request;
  EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(json, &request).ok()) << json;
  return request;
}

routing::RouteProblem Hopeless() { return routing::GenerateGrid(12, 3); }

void ExpectBestSoFar(const Answer& answer) {
  ASSERT_TRUE(answer.status.ok()) << answer.status.error_message();
  EXPECT_EQ(routing::FindBreach(Hopeless(), answer.solution), "");
  EXPECT_GT(answer.solution.revenue, 0);
  EXPECT_FALSE(answer.solution.optimal);
}

TEST(RouteWire, ProblemsComeBackUnchanged) {
  for (std::uint32_t seed = 0; seed < 500; ++seed) {
    const routing::RouteProblem problem = routing::GenerateMixedBoard(seed);
    const auto decoded = wire::DecodeRouteProblem(wire::EncodeRouteProblem(problem));
    ASSERT_EQ(decoded.fault, std::nullopt) << "seed " << seed;
    ASSERT_TRUE(decoded.problem == problem) << "seed " << seed;
  }
}

TEST(Optimiser, AnswersAsTheLibraryDoesAndCountsItsProofs) {
  Optimiser optimiser;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const routing::RouteProblem problem = routing::GenerateMixedBoard(seed);
    const Answer answer = optimiser.Solve(RequestFor(problem));
    ASSERT_TRUE(answer.status.ok()) << answer.status.error_message();
    ASSERT_TRUE(answer.solution == routing::Solve(problem)) << "seed " << seed;
  }
  EXPECT_TRUE(optimiser.Reports(R"(solves_total{outcome="proved"} 100)"));
  EXPECT_TRUE(optimiser.Reports("solve_duration_seconds_count 100"));
}

TEST(Optimiser, SolvesTheManualsExample) {
  const std::string manual = test::FileContent("docs/route-solver.md");
  const std::size_t start = manual.find("{\n", manual.find("```json"));
  ASSERT_NE(start, std::string::npos);
  const std::string example = manual.substr(start, manual.find("```", start) - start);

  const routing::Solution solution = Optimiser().Solve(RequestFromJson(example)).solution;
  EXPECT_EQ(solution.revenue, 170);
  EXPECT_EQ(solution.routes.size(), 2);
  EXPECT_TRUE(solution.optimal);
}

TEST(Optimiser, RefusesMalformedAndOversizedProblemsWithTheCause) {
  Optimiser optimiser;
  const auto cause = [&](const v1::SolveRequest& request) {
    const grpc::Status status = optimiser.Solve(request).status;
    EXPECT_EQ(status.error_code(), grpc::INVALID_ARGUMENT);
    EXPECT_EQ(runtime::ReadErrorDetail(status).value_or(v1::ErrorDetail()).reason(),
              "INVALID_PROBLEM");
    return status.error_message();
  };
  const auto cause_of = [&](const std::string& problem) {
    return cause(RequestFromJson(R"({"problem": )" + problem + "}"));
  };
  EXPECT_THAT(cause({}), HasSubstr("no problem"));
  EXPECT_THAT(cause_of(R"({"links": [{"track": [0]}]})"), HasSubstr("link 0: there is no stop 0"));
  EXPECT_THAT(cause_of(R"({"stops": [{"group": -1}]})"), HasSubstr("stop 0: group is -1"));
  EXPECT_THAT(cause_of(R"({"trains": [{}, {"skippable_kinds": [8]}]})"),
              HasSubstr("train 1: there is no kind 8"));
  EXPECT_THAT(cause_of(R"({"trains": [{"quotas": [{"kinds": [-1]}]}]})"),
              HasSubstr("train 0: there is no kind -1"));
  EXPECT_THAT(cause(RequestFor(routing::GenerateGrid(23, 1))), HasSubstr("529 stops are too many"));

  v1::SolveRequest huge;
  huge.mutable_problem()->add_links()->mutable_track()->Resize(1 << 20, 0);
  EXPECT_THAT(cause(huge), HasSubstr("bytes; the limit is 1048576"));
  huge.mutable_problem()->add_links()->mutable_track()->Resize(1 << 20, 0);
  EXPECT_EQ(optimiser.Solve(huge).status.error_code(), grpc::RESOURCE_EXHAUSTED);
}

TEST(Optimiser, AnswersWithItsBestBeforeTheDeadline) {
  Optimiser optimiser;
  ExpectBestSoFar(
      optimiser.Solve(RequestFor(Hopeless()), *runtime::CallWithin(std::chrono::seconds(3))));
  EXPECT_TRUE(optimiser.Reports(R"(solves_total{outcome="unproved"} 1)"));
}

TEST(Optimiser, OwnLimitEndsACallWithNoDeadlineOrALongOne) {
  Optimiser optimiser("20");
  grpc::ClientContext no_deadline;
  ExpectBestSoFar(optimiser.Solve(RequestFor(Hopeless()), no_deadline));
  ExpectBestSoFar(
      optimiser.Solve(RequestFor(Hopeless()), *runtime::CallWithin(std::chrono::hours(1))));
}

TEST(Optimiser, CancellingStopsTheSearchWhileOthersAreServed) {
  Optimiser optimiser;
  grpc::ClientContext call;
  auto answer =
      std::async(std::launch::async, [&] { return optimiser.Solve(RequestFor(Hopeless()), call); });
  EXPECT_TRUE(optimiser.Reports("searches_running 1"));
  EXPECT_TRUE(optimiser.Solve(RequestFor(routing::GenerateGrid(3, 1))).solution.optimal);

  call.TryCancel();
  EXPECT_EQ(answer.get().status.error_code(), grpc::CANCELLED);
  EXPECT_TRUE(optimiser.Reports(R"(solves_total{outcome="cancelled"} 1)"));
  EXPECT_TRUE(optimiser.Reports("searches_running 0"));
}

TEST(Optimiser, RefusesASearchPastItsLimitUntilOneEnds) {
  Optimiser optimiser(kAnHour, "1");
  const v1::SolveRequest easy = RequestFor(routing::GenerateGrid(3, 1));
  grpc::ClientContext call;
  auto answer =
      std::async(std::launch::async, [&] { return optimiser.Solve(RequestFor(Hopeless()), call); });
  EXPECT_TRUE(optimiser.Reports("searches_running 1"));
  EXPECT_EQ(optimiser.Solve(easy).status.error_code(), grpc::RESOURCE_EXHAUSTED);

  call.TryCancel();
  EXPECT_TRUE(test::Eventually([&] { return optimiser.Solve(easy).status.ok(); }));
}

TEST(Optimiser, ShuttingDownAnswersTheCallsUnderWay) {
  Optimiser optimiser;
  auto answer =
      std::async(std::launch::async, [&] { return optimiser.Solve(RequestFor(Hopeless())); });
  EXPECT_TRUE(optimiser.Reports("searches_running 1"));
  EXPECT_EQ(optimiser.process().Stop(SIGTERM), 0);
  ExpectBestSoFar(answer.get());
}

}  // namespace
}  // namespace railhead::optimiser
