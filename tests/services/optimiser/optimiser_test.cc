#include <google/protobuf/util/json_util.h>

#include <csignal>
#include <fstream>
#include <future>

#include "engine/routing/solver.h"
#include "services/optimiser/answer_cache.h"
#include "services/runtime/status.h"
#include "tests/services/optimiser/optimiser_fixture.h"
#include "tests/support/scratch_directory.h"

namespace railhead::optimiser {
namespace {

using ::testing::HasSubstr;

v1::SolveRequest RequestFromJson(const std::string& json) {
  v1::SolveRequest request;
  EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(json, &request).ok()) << json;
  return request;
}

// A hopeless search that runs or waits until it is cancelled.
class LongCall {
 public:
  explicit LongCall(Optimiser& optimiser)
      : answer_(std::async(std::launch::async, [this, &optimiser] {
          return optimiser.Solve(RequestFor(Hopeless()), call_);
        })) {}
  ~LongCall() { call_.TryCancel(); }

  void Cancel() { call_.TryCancel(); }
  Answer Wait() { return answer_.get(); }

 private:
  grpc::ClientContext call_;
  std::future<Answer> answer_;
};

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
  Optimiser optimiser({"--threads", "1", "--max-solve-ms", "20"});
  grpc::ClientContext no_deadline;
  ExpectBestSoFar(optimiser.Solve(RequestFor(Hopeless()), no_deadline));
  ExpectBestSoFar(
      optimiser.Solve(RequestFor(Hopeless()), *runtime::CallWithin(std::chrono::hours(1))));
}

TEST(Optimiser, CancellingStopsTheSearchWhileOthersAreServed) {
  Optimiser optimiser({"--threads", "2", "--max-solve-ms", kAnHour});
  LongCall hopeless(optimiser);
  EXPECT_TRUE(optimiser.Reports("searches_running 1"));
  EXPECT_TRUE(optimiser.Solve(RequestFor(Easy())).solution.optimal);

  hopeless.Cancel();
  EXPECT_EQ(hopeless.Wait().status.error_code(), grpc::CANCELLED);
  EXPECT_TRUE(optimiser.Reports(R"(solves_total{outcome="cancelled"} 1)"));
  EXPECT_TRUE(optimiser.Reports("searches_running 0"));
}

TEST(OptimiserQueue, HoldsSearchesUpToItsLimitAndRefusesTheNext) {
  Optimiser optimiser({"--threads", "1", "--max-queue", "1", "--max-solve-ms", kAnHour});
  LongCall running(optimiser);
  ASSERT_TRUE(optimiser.Reports("searches_running 1"));
  auto waiting =
      std::async(std::launch::async, [&] { return optimiser.Solve(RequestFor(Easy())); });
  EXPECT_TRUE(optimiser.Reports("searches_queued 1"));

  const grpc::Status refused = optimiser.Solve(RequestFor(Easy())).status;
  EXPECT_EQ(refused.error_code(), grpc::RESOURCE_EXHAUSTED);
  EXPECT_EQ(runtime::ReadErrorDetail(refused).value().reason(), "TOO_MANY_SEARCHES");
  EXPECT_TRUE(optimiser.Reports(R"(refusals_total{cause="queue_full"} 1)"));
  EXPECT_EQ(optimiser.Solve({}).status.error_code(), grpc::INVALID_ARGUMENT);

  running.Cancel();
  EXPECT_TRUE(waiting.get().solution.optimal);
  EXPECT_TRUE(optimiser.Reports("queue_wait_seconds_count 2"));
}

TEST(OptimiserQueue, MaxSearchesCapsTheRunningAndTheWaitingTogether) {
  Optimiser optimiser({"--threads", "2", "--max-searches", "1", "--max-solve-ms", kAnHour});
  LongCall running(optimiser);
  EXPECT_TRUE(optimiser.Reports("searches_running 1"));
  EXPECT_EQ(optimiser.Solve(RequestFor(Easy())).status.error_code(), grpc::RESOURCE_EXHAUSTED);

  running.Cancel();
  EXPECT_TRUE(test::Eventually([&] { return optimiser.Solve(RequestFor(Easy())).status.ok(); }));
}

TEST(OptimiserQueue, ACancelledOrExpiredCallLeavesItWithoutWaitingForAWorker) {
  Optimiser optimiser;
  const LongCall running(optimiser);
  ASSERT_TRUE(optimiser.Reports("searches_running 1"));
  LongCall waiting(optimiser);
  ASSERT_TRUE(optimiser.Reports("searches_queued 1"));
  waiting.Cancel();
  EXPECT_TRUE(optimiser.Reports(R"(solves_total{outcome="cancelled"} 1)"));

  const Answer late =
      optimiser.Solve(RequestFor(Easy()), *runtime::CallWithin(std::chrono::seconds(1)));
  EXPECT_EQ(late.status.error_code(), grpc::DEADLINE_EXCEEDED);
  EXPECT_TRUE(optimiser.Reports(R"(solves_total{outcome="cancelled"} 2)"));
  EXPECT_TRUE(optimiser.Reports("searches_queued 0"));
  EXPECT_TRUE(optimiser.Reports("queue_wait_seconds_count 1"));
}

TEST(Optimiser, ShuttingDownAnswersTheRunningCallAndSendsTheWaitingOneElsewhere) {
  Optimiser optimiser;
  LongCall running(optimiser);
  ASSERT_TRUE(optimiser.Reports("searches_running 1"));
  LongCall waiting(optimiser);
  ASSERT_TRUE(optimiser.Reports("searches_queued 1"));
  EXPECT_EQ(optimiser.process().Stop(SIGTERM), 0);
  ExpectBestSoFar(running.Wait());
  EXPECT_EQ(waiting.Wait().status.error_code(), grpc::UNAVAILABLE);
}

TEST(OptimiserCache, AnswersAProvedProblemAgainEvenWhileTheQueueIsFull) {
  Optimiser optimiser({"--threads", "1", "--max-queue", "0", "--max-solve-ms", kAnHour});
  const routing::Solution first = optimiser.Solve(RequestFor(Easy())).solution;
  const LongCall running(optimiser);
  ASSERT_TRUE(optimiser.Reports("searches_running 1"));

  EXPECT_TRUE(first.optimal && optimiser.Solve(RequestFor(Easy())).solution == first);
  EXPECT_TRUE(optimiser.Reports(R"(cache_lookups_total{result="hit"} 1)"));
  routing::RouteProblem other = Easy();
  ++other.trains[0].stop_value[0];
  EXPECT_EQ(optimiser.Solve(RequestFor(other)).status.error_code(), grpc::RESOURCE_EXHAUSTED);
}

TEST(OptimiserCache, KeepsNoUnprovedAnswerAndCanBeTurnedOff) {
  Optimiser hurried({"--max-solve-ms", "1"});
  Optimiser forgetful({"--cache-mib", "0"});
  for (int round = 0; round < 2; ++round) {
    hurried.Solve(RequestFor(Hopeless()));
    forgetful.Solve(RequestFor(Easy()));
  }
  EXPECT_TRUE(hurried.Reports(R"(solves_total{outcome="unproved"} 2)"));
  EXPECT_TRUE(forgetful.Reports(R"(solves_total{outcome="proved"} 2)"));
}

TEST(OptimiserCache, DropsTheLeastRecentlyUsedToStayWithinItsBytes) {
  const std::size_t entry = AnswerCache::kBytesPerEntry + 2;
  AnswerCache cache(2 * entry);
  cache.Add("a", "1");
  cache.Add("b", "2");
  cache.Add("b", "2");
  EXPECT_EQ(cache.Find("a"), "1");
  cache.Add("c", "3");
  EXPECT_EQ(cache.Find("b"), std::nullopt);

  cache.Add("huge", std::string(2 * entry, 'x'));
  EXPECT_EQ(cache.Find("huge"), std::nullopt);
  EXPECT_EQ(cache.bytes(), 2 * entry);
  cache.Add("d", "44");
  EXPECT_EQ(cache.bytes(), entry + 1);
  EXPECT_EQ(cache.Find("d"), "44");
}

TEST(Optimiser, ThePythonExampleGetsItsAnswers) {
  Optimiser optimiser;
  // Debian's packages are for this interpreter, whichever comes first on the PATH.
  const test::Finished run = test::RunToEnd(
      {{"/usr/bin/python3", "docs/examples/best_routes.py", optimiser.process().address()}});
  ASSERT_EQ(run.exit_code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("Best run: 170 (proved)"));
  EXPECT_THAT(test::FileContent("docs/optimiser.md"), HasSubstr(run.output));
}

TEST(Optimiser, ThePythonExampleSendsTheServiceKey) {
  const test::ScratchDirectory files;
  std::ofstream(files.PathOf("key")) << "0123456789abcdef";
  Optimiser optimiser({"--service-key-file", files.PathOf("key")});
  const auto run_with = [&](const std::string& key) {
    return test::RunToEnd(
        {{"/usr/bin/python3", "docs/examples/best_routes.py", optimiser.process().address()},
         {"RAILHEAD_TOKEN=" + key}});
  };
  EXPECT_THAT(run_with("0123456789abcdef").output, HasSubstr("Only the 3-train: 140"));
  EXPECT_THAT(run_with("").errors, HasSubstr("UNAUTHENTICATED: This call needs the service key"));
}

}  // namespace
}  // namespace railhead::optimiser
