#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/support/interrupt_move.h"
#include "tests/support/test_prometheus.h"
#include "tests/system/stack.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;

class Crash : public Stack {
 protected:
  // Plays the script through gRPC. Halfway, the game service is killed while a move is on its way
  // to being committed, so that the client cannot know its fate.
  void PlayThroughAKill(const GameScript& script, const std::vector<Money>& scores) {
    const TestPrometheus prometheus({{"game", game_.metrics_address()}});
    const auto prometheus_counts = [&prometheus](int moves) {
      return Eventually([&] {
        return prometheus.Query(R"(railhead_game_moves_total{title="18MEX"})") ==
               std::vector<double>{static_cast<double>(moves)};
      });
    };
    runtime::Database database({.url = database_.url()});
    // Short of half, so that the counts before and after the kill differ.
    const int half = script.size() / 2 - 7;

    const GameClient before(game_.address());
    const std::string id = before.Create(script);
    Watcher first_watch = before.Watch(id, 0);
    before.Play(id, script, 0, half);
    std::vector<v1::LogEntry> watched = first_watch.Read(1 + half);
    ASSERT_TRUE(prometheus_counts(half));

    const v1::SubmitActionRequest in_flight = MoveRequest(id, script, half);
    const grpc::Status unanswered =
        InterruptMove(database, before, in_flight, [this](int) { game_.Stop(SIGKILL); });
    EXPECT_EQ(unanswered.error_code(), grpc::UNAVAILABLE);
    EXPECT_EQ(first_watch.Finish().error_code(), grpc::UNAVAILABLE);
    // PostgreSQL commits the dead service's statement all the same.
    ASSERT_TRUE(Eventually([&] {
      return database.Query("SELECT head_seq FROM game.games").at(0).Int(0) == half + 1;
    }));

    game_.Start();
    const GameClient after(game_.address());
    Watcher second_watch = after.Watch(id, std::ssize(watched));
    EXPECT_EQ(after.Call(&GameRpc::SubmitAction, in_flight).entry().sequence(), half + 1);
    after.Play(id, script, half + 1, script.size());
    for (const v1::LogEntry& entry : second_watch.ReadAll()) watched.push_back(entry);
    EXPECT_TRUE(second_watch.Finish().ok());

    EXPECT_TRUE(ActionsOf(watched, script) == script.actions);
    EXPECT_TRUE(ActionsOf(after.Log(id), script) == script.actions);
    EXPECT_THAT(after.Get(id).game().progress().scores(), testing::ElementsAreArray(scores));
    ExpectInHistory(id, script.size(), scores);
    // The new process counts from 0, and the retry was no new move.
    EXPECT_TRUE(prometheus_counts(script.size() - half - 1));
  }

  void ExpectInHistory(const std::string& id, int actions, const std::vector<Money>& scores) {
    ASSERT_TRUE(Eventually([this] { return !HistoryAt(statistics_.address()).empty(); }));
    const std::vector<v1::GameResult> history = HistoryAt(statistics_.address());
    ASSERT_THAT(history, ElementsAre(testing::Property(&v1::GameResult::game_id, id)));
    EXPECT_EQ(history[0].action_count(), actions);
    std::vector<Money> recorded;
    for (const auto& placing : history[0].placings()) recorded.push_back(placing.net_worth());
    EXPECT_EQ(recorded, scores);
  }
};

TEST_F(Crash, ARecordedGameLosesAndDoublesNothing) {
  const std::string file = FileContent(kRecordedGame);
  if (file.empty()) GTEST_SKIP() << kRecordedGame << " is absent";
  const GameScript script = ScriptOfFile(file);
  const nlohmann::json result = nlohmann::json::parse(file).at("result");
  std::vector<Money> scores;
  for (const auto& player : script.players) scores.push_back(result.at(player.id).get<Money>());

  PlayThroughAKill(script, scores);
}

TEST_F(Crash, AGameOfBotsLosesAndDoublesNothing) {
  const GameScript script = BotScript(3);
  PlayThroughAKill(script, script.scores);
}

TEST_F(Crash, AskedToStopTheServiceEndsItsStreamsAndExitsCleanly) {
  const GameClient client(game_.address());
  Watcher watcher = client.Watch(client.Create(BotScript(3)), 0);
  watcher.Read(1);

  EXPECT_EQ(game_.Stop(SIGTERM), 0);
  EXPECT_THAT(watcher.Finish().error_message(), testing::HasSubstr("Watch again"));
}

}  // namespace
}  // namespace railhead::test
