#include <csignal>
#include <set>
#include <thread>

#include "engine/routing/solver.h"
#include "tests/services/optimiser/optimiser_fixture.h"

namespace railhead::optimiser {
namespace {

class Batch {
 public:
  explicit Batch(Optimiser& optimiser, std::chrono::seconds time = test::kPatience)
      : call_(runtime::CallWithin(time)), stream_(optimiser.stub().SolveBatch(call_.get())) {}

  void Send(std::uint64_t id, const routing::RouteProblem& problem) {
    v1::SolveBatchRequest request;
    request.set_id(id);
    *request.mutable_problem() = wire::EncodeRouteProblem(problem);
    stream_->Write(request);
  }
  void SendNoMore() { stream_->WritesDone(); }
  void Cancel() { call_->TryCancel(); }

  v1::SolveBatchResponse Next() {
    v1::SolveBatchResponse response;
    if (!stream_->Read(&response)) throw std::runtime_error("the stream has ended");
    return response;
  }
  Answer NextAnswer() { return {grpc::Status::OK, wire::DecodeRouteSolution(Next().solution())}; }

  grpc::StatusCode End() {
    v1::SolveBatchResponse unexpected;
    EXPECT_FALSE(stream_->Read(&unexpected));
    return stream_->Finish().error_code();
  }

 private:
  std::unique_ptr<grpc::ClientContext> call_;
  std::unique_ptr<grpc::ClientReaderWriter<v1::SolveBatchRequest, v1::SolveBatchResponse>> stream_;
};

TEST(SolveBatch, AnswersEachProblemOnceHoweverShortTheQueue) {
  constexpr std::uint32_t kProblems = 300;
  Optimiser optimiser({"--threads", "2", "--max-queue", "1"});
  Batch batch(optimiser);
  std::jthread writer([&] {
    for (std::uint32_t seed = 0; seed < kProblems; ++seed) {
      batch.Send(seed, routing::GenerateMixedBoard(seed));
    }
    batch.SendNoMore();
  });
  std::set<std::uint64_t> answered;
  for (std::uint32_t count = 0; count < kProblems; ++count) {
    const v1::SolveBatchResponse response = batch.Next();
    answered.insert(response.id());
    EXPECT_TRUE(wire::DecodeRouteSolution(response.solution()) ==
                routing::Solve(routing::GenerateMixedBoard(response.id())))
        << response.DebugString();
  }
  writer.join();
  EXPECT_EQ(answered.size(), kProblems);
  EXPECT_EQ(batch.End(), grpc::OK);
  EXPECT_TRUE(optimiser.Reports("batches_open 0"));
}

TEST(SolveBatch, AnEmptyOneJustEnds) {
  Optimiser optimiser;
  Batch batch(optimiser);
  batch.SendNoMore();
  EXPECT_EQ(batch.End(), grpc::OK);
}

TEST(SolveBatch, AQuickAnswerPassesASlowOneWhichComesBeforeTheDeadline) {
  Optimiser optimiser({"--threads", "2", "--max-solve-ms", kAnHour});
  Batch batch(optimiser, std::chrono::seconds(3));
  batch.Send(7, Hopeless());
  batch.Send(8, Easy());
  batch.SendNoMore();
  EXPECT_EQ(batch.Next().id(), 8);
  ExpectBestSoFar(batch.NextAnswer());
  EXPECT_EQ(batch.End(), grpc::OK);
}

TEST(SolveBatch, ARefusedProblemGetsItsCauseAndTheStreamGoesOn) {
  Optimiser optimiser({"--threads", "1", "--max-queue", "0", "--max-solve-ms", kAnHour});
  Batch batch(optimiser);
  batch.Send(1, routing::GenerateGrid(23, 1));
  const v1::SolveBatchResponse malformed = batch.Next();
  EXPECT_EQ(malformed.id(), 1);
  EXPECT_EQ(malformed.failure().code(), grpc::INVALID_ARGUMENT);
  EXPECT_THAT(malformed.failure().message(), testing::HasSubstr("529 stops are too many"));

  Batch rival(optimiser);
  rival.Send(1, Hopeless());
  ASSERT_TRUE(optimiser.Reports("searches_running 1"));
  batch.Send(2, Easy());
  EXPECT_EQ(batch.Next().failure().reason(), "TOO_MANY_SEARCHES");

  rival.Cancel();
  ASSERT_TRUE(optimiser.Reports("searches_running 0"));
  batch.Send(3, Easy());
  EXPECT_TRUE(batch.Next().solution().optimal());
}

TEST(SolveBatch, ReadsOnlyAFewAheadAndCancellingDropsThemAll) {
  Optimiser optimiser;
  Batch batch(optimiser);
  std::jthread writer([&] {
    for (int id = 0; id < 40; ++id) batch.Send(id, Hopeless());
  });
  EXPECT_TRUE(optimiser.Reports("searches_queued 15"));
  batch.Cancel();
  writer.join();
  EXPECT_EQ(batch.End(), grpc::CANCELLED);
  EXPECT_TRUE(optimiser.Reports("batches_open 0"));
  EXPECT_TRUE(optimiser.Reports(R"(solves_total{outcome="cancelled"} 16)"));
  EXPECT_TRUE(optimiser.Reports("searches_running 0"));
}

TEST(SolveBatch, OneStreamTooManyIsRefused) {
  Optimiser optimiser({"--max-batches", "1"});
  Batch first(optimiser);
  ASSERT_TRUE(optimiser.Reports("batches_open 1"));
  EXPECT_EQ(Batch(optimiser).End(), grpc::RESOURCE_EXHAUSTED);
  first.Send(1, Easy());
  EXPECT_TRUE(first.Next().solution().optimal());
}

TEST(SolveBatch, ShuttingDownAnswersWhatWasReadAndEndsTheStream) {
  Optimiser optimiser;
  Batch batch(optimiser);
  batch.Send(1, Hopeless());
  batch.Send(2, Easy());
  ASSERT_TRUE(optimiser.Reports("searches_running 1") && optimiser.Reports("searches_queued 1"));
  EXPECT_EQ(optimiser.process().Stop(SIGTERM), 0);

  v1::SolveBatchResponse running = batch.Next();
  v1::SolveBatchResponse waiting = batch.Next();
  if (running.id() == 2) running.Swap(&waiting);
  ExpectBestSoFar({grpc::Status::OK, wire::DecodeRouteSolution(running.solution())});
  EXPECT_EQ(waiting.failure().reason(), "SHUTTING_DOWN");
  EXPECT_EQ(batch.End(), grpc::UNAVAILABLE);
}

}  // namespace
}  // namespace railhead::optimiser
