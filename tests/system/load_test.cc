#include <csignal>
#include <future>
#include <nlohmann/json.hpp>

#include "services/cli/load/latencies.h"
#include "services/runtime/database.h"
#include "tests/support/game_client.h"
#include "tests/system/stack.h"

namespace railhead::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class UnderLoad : public Stack {
 protected:
  Command Bench(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"bench", "load", "--server", game_.address(), "--seconds", "600"});
    return Cli(flags);
  }
  int Count(const std::string& rows) {
    return rows_.Query("SELECT count(*) FROM " + rows).at(0).Int(0);
  }

  runtime::Database rows_{{.url = database_.url()}};
};

TEST_F(UnderLoad, TheReportCountsWhatWasStoredAndWatched) {
  const Finished run =
      RunToEnd(Bench({"--games", "10", "--watchers", "2", "--moves", "400", "--json"}));
  ASSERT_EQ(run.exit_code, 0) << run.errors;
  EXPECT_THAT(run.errors, HasSubstr(game_.address()));
  const json report = json::parse(run.output);
  EXPECT_EQ(report.at("moves"), 400);
  EXPECT_EQ(report.at("failures"), 0);
  EXPECT_EQ(report.at("watched_ms").at("count"), 2 * 400);
  EXPECT_GT(report.at("answered_ms").at("p50"), 0);
  EXPECT_EQ(Count("game.actions WHERE request_id IS NOT NULL"), 400);
  EXPECT_EQ(Count("game.games WHERE private"), 10);
  EXPECT_EQ(Count("(SELECT DISTINCT title FROM game.games) titles"), 5);
}

TEST_F(UnderLoad, AGameThatIsPlayedOutStopsShortOfTheHistory) {
  const Finished run = RunToEnd(Bench({"--games", "1", "--title", "1840"}));
  ASSERT_EQ(run.exit_code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("with 0 failures"));
  EXPECT_GT(Count("game.actions WHERE made_by = 'rules'"), 0);
  EXPECT_EQ(Count("game.games WHERE finished_at IS NULL"), 1);
  EXPECT_EQ(Count("game.outbox"), 0);
}

TEST_F(UnderLoad, TheServerMustBeNamed) {
  const Finished run = RunToEnd(Cli({"bench", "load"}));
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.errors, HasSubstr("--server is required"));
  EXPECT_EQ(Count("game.games"), 0);
}

TEST_F(UnderLoad, AStoppingServiceAnswersEveryMoveThatItStoresAndTheBenchReportsTheRest) {
  ChildProcess bench(Bench({"--games", "8", "--title", "18MEX", "--rate", "50", "--json"}));
  ASSERT_TRUE(Eventually([&] { return Count("game.actions WHERE request_id IS NOT NULL") > 0; }));
  const GameClient client(game_.address());
  Watcher watcher = client.Watch(client.Create(BotScript(1)), 0);
  watcher.Read(1);
  rows_.Transact([&](runtime::Transaction& holder) {
    // So that moves are under way at the signal.
    holder.Execute("LOCK TABLE game.outbox IN SHARE MODE");
    EXPECT_TRUE(Eventually([&] { return Count("pg_locks WHERE NOT granted") > 0; }));
    game_.process().Signal(SIGTERM);
    watcher.ReadAll();
    EXPECT_EQ(watcher.Finish().error_code(), grpc::UNAVAILABLE);
  });
  EXPECT_EQ(game_.process().Wait(), 0);

  EXPECT_EQ(bench.Wait(), 1);
  EXPECT_THAT(bench.errors(), HasSubstr("the first failure"));
  EXPECT_EQ(json::parse(bench.output()).at("moves"),
            Count("game.actions WHERE request_id IS NOT NULL"));
}

TEST(Latencies, APercentileIsAtMostOnePercentHigh) {
  cli::Latencies times;
  for (int time = 1; time <= 200; ++time) times.Add(std::chrono::milliseconds(time));
  for (const int percent : {50, 99, 100}) {
    EXPECT_GE(times.Percentile(percent), 2 * percent);
    EXPECT_LE(times.Percentile(percent), 2 * percent * 1.01);
  }
  EXPECT_DOUBLE_EQ(times.Mean(), 100.5);
}

}  // namespace
}  // namespace railhead::test
