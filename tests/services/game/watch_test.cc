#include <future>

#include "tests/services/game/game_fixture.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::int64_t> Sequences(const std::vector<v1::LogEntry>& entries) {
  std::vector<std::int64_t> numbers;
  for (const v1::LogEntry& entry : entries) numbers.push_back(entry.sequence());
  return numbers;
}

class Watching : public GameServiceTest {
 protected:
  // With a poll too slow to help, a watcher sees a move only if it is woken.
  game::GameHostOptions WithoutPolling() {
    options_.watch_poll_period = std::chrono::hours(1);
    return options_;
  }

  static std::string EndOf(Watcher watcher) {
    EXPECT_THAT(watcher.ReadAll(), IsEmpty());
    return Outcome(watcher.Finish());
  }

  Replica service_{WithoutPolling()};
  const std::string game_ = service_->Create(script_);
};

TEST_F(Watching, AWatcherSeesEveryEntryOnceAndEndsWithTheGame) {
  service_->Play(game_, script_, 0, 100);
  Watcher watcher = service_->Watch(game_, 0);
  // It reads nothing meanwhile, which must not hold up the players.
  service_->Play(game_, script_, 100, script_.size());

  const std::vector<v1::LogEntry> log = watcher.ReadAll();
  EXPECT_EQ(Outcome(watcher.Finish()), "OK");
  EXPECT_TRUE(ActionsOf(log, script_) == script_.actions);
  EXPECT_TRUE(log.back().events().rbegin()->has_game_ended());
  EXPECT_EQ(EndOf(service_->Watch(game_, script_.size() + 1)), "OK");
}

TEST_F(Watching, AWatcherGetsWhatThePlayerWasAnswered) {
  Watcher watcher = service_->Watch(game_, 0);
  EXPECT_EQ(watcher.Read(1).at(0).events(0).description(), "Ana receives $500 to start with");
  for (int place = 0; place < 20; ++place) {
    const auto answer = service_->Call(&GameRpc::SubmitAction, MoveRequest(game_, script_, place));
    ASSERT_EQ(watcher.Read(1).at(0).DebugString(), answer.entry().DebugString());
  }
}

TEST_F(Watching, AStoppingServiceEndsTheStreamAndAnotherResumesIt) {
  service_->Play(game_, script_, 0, 2);
  Watcher first = service_->Watch(game_, 0);
  EXPECT_THAT(Sequences(first.Read(3)), ElementsAre(0, 1, 2));
  service_.Drain();
  EXPECT_EQ(EndOf(std::move(first)), "UNAVAILABLE SHUTTING_DOWN");
  EXPECT_EQ(EndOf(service_->Watch(game_, 0)), "UNAVAILABLE SHUTTING_DOWN");

  const Replica next(options_);
  next->Play(game_, script_, 2, 4);
  EXPECT_THAT(Sequences(next->Watch(game_, 3).Read(2)), ElementsAre(3, 4));
}

TEST_F(Watching, AMoveOnAnotherReplicaWakesTheWatcher) {
  const Replica other(options_);
  Watcher watcher = service_->Watch(game_, 0);
  watcher.Read(1);
  for (int place = 0; place < 5; ++place) {
    other->Play(game_, script_, place, place + 1);
    ASSERT_THAT(Sequences(watcher.Read(1)), ElementsAre(place + 1));
  }
}

TEST_F(Watching, ThePollFindsAMoveThatNobodyAnnounced) {
  const std::string source = service_->Create(script_);
  service_->Play(source, script_, 0, 1);
  options_.watch_poll_period = std::chrono::milliseconds(50);
  const Replica polling(options_);
  Watcher watcher = polling->Watch(game_, 0);
  watcher.Read(1);

  database_.Execute(R"(
      WITH moved AS (UPDATE game.games SET head_seq = 1 WHERE id = $1)
      INSERT INTO game.actions
      SELECT $1, seq, request_id, action, outcome, digest, at
      FROM game.actions WHERE game_id = $2 AND seq = 1)",
                    {game_, source});
  EXPECT_THAT(Sequences(watcher.Read(1)), ElementsAre(1));
}

TEST_F(Watching, WatchersThatComeAndGoDuringPlayEachGetAnUnbrokenLog) {
  auto players = std::async(std::launch::async, [this] { service_->Play(game_, script_, 0, 200); });
  std::vector<Watcher> staying;
  for (int visitor = 0; visitor < 100; ++visitor) {
    staying.push_back(service_->Watch(game_, 0));
    Watcher leaving = service_->Watch(game_, 0);
    leaving.Read(visitor % 3);
    leaving.Cancel();
  }
  players.get();

  const std::vector<Action> played(script_.actions.begin(), script_.actions.begin() + 200);
  for (Watcher& watcher : staying) ASSERT_TRUE(ActionsOf(watcher.Read(201), script_) == played);
  EXPECT_TRUE(Eventually([this] { return service_.Metric("watchers") == 100; }));
}

TEST_F(Watching, AStreamNeedsAGameAndAPlaceInItsLog) {
  EXPECT_EQ(EndOf(service_->Watch("missing", 0)), "NOT_FOUND GAME_NOT_FOUND game_id");
  EXPECT_EQ(EndOf(service_->Watch(game_, 2)), "OUT_OF_RANGE NO_SUCH_SEQUENCE from_sequence");
  EXPECT_EQ(EndOf(service_->Watch(game_, -1)), "OUT_OF_RANGE NO_SUCH_SEQUENCE from_sequence");
  EXPECT_EQ(service_.Metric("watchers"), 0);
}

TEST_F(Watching, StreamsDoNotQueueWithoutEndForADatabaseThatIsStuck) {
  options_.database.statement_timeout = std::chrono::seconds(1);
  const Replica impatient(options_);
  database_.Transact([&](runtime::Transaction& holder) {
    holder.Execute("LOCK TABLE game.seats");
    // Two at a time, a second each, they would outlast their deadlines.
    std::vector<Watcher> watchers;
    for (int count = 0; count < 200; ++count) watchers.push_back(impatient->Watch(game_, 0));
    for (Watcher& watcher : watchers) {
      ASSERT_EQ(EndOf(std::move(watcher)), "UNAVAILABLE DATABASE_UNAVAILABLE");
    }
  });
}

TEST_F(Watching, StreamsAreLimitedAndOneThatLeavesMakesRoom) {
  options_.max_watchers = 1;
  const Replica small(options_);
  Watcher first = small->Watch(game_, 0);
  first.Read(1);
  EXPECT_EQ(small.Metric("watchers"), 1);
  EXPECT_EQ(EndOf(small->Watch(game_, 0)), "RESOURCE_EXHAUSTED TOO_MANY_WATCHERS");

  first.Cancel();
  ASSERT_TRUE(Eventually([&] { return small.Metric("watchers") == 0; }));
  EXPECT_THAT(Sequences(small->Watch(game_, 0).Read(1)), ElementsAre(0));
}

}  // namespace
}  // namespace railhead::test
