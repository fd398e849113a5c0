#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "tests/support/eventually.h"
#include "tests/support/game_client.h"
#include "tests/support/test_prometheus.h"
#include "tests/system/stack.h"

namespace railhead::test {
namespace {

std::vector<std::string> DashboardQueries() {
  std::vector<std::string> queries;
  for (const auto& file : std::filesystem::directory_iterator("dashboards")) {
    if (file.path().extension() != ".json") continue;
    const auto dashboard = nlohmann::json::parse(FileContent(file.path()));
    for (const auto& panel : dashboard.at("panels")) {
      for (const auto& target : panel.at("targets")) queries.push_back(target.at("expr"));
    }
  }
  return queries;
}

TEST(Monitoring, PrometheusAcceptsItsConfiguration) {
  const Finished check = RunToEnd({{"promtool", "check", "config", "deploy/prometheus.yml"}});
  EXPECT_EQ(check.exit_code, 0) << check.output << check.errors;
}

using Dashboard = Stack;

TEST_F(Dashboard, EveryQueryHasDataOnceGamesArePlayed) {
  const std::map<std::string, std::string> pages = {{"game", game_.metrics_address()},
                                                    {"optimiser", optimiser_.metrics_address()},
                                                    {"statistics", statistics_.metrics_address()}};
  const TestPrometheus prometheus(pages);
  const Command play =
      Cli({"play", "--title", "18MEX", "--players", "3", "--bots", "3", "--seed", "1", "--quiet"});
  // A series shows a rate only if it grows after its first scrape, hence two games.
  for (int games = 1; games <= 2; ++games) {
    const Finished played = RunToEnd(play);
    ASSERT_EQ(played.exit_code, 0) << played.errors;
    ASSERT_TRUE(
        Eventually([&] { return !prometheus.Query("railhead_game_moves_total > 0").empty(); }));
  }

  ASSERT_TRUE(Eventually([&] { return !prometheus.Query("railhead_optimiser_threads").empty(); }));
  const GameClient client(game_.address());
  const GameScript script = BotScript(1);
  v1::GetAdviceRequest advice;
  advice.set_game_id(client.Import(FileOf(script, script.FirstPayingRun())).game().id());
  client.Call(&GameRpc::GetAdvice, advice);

  const std::vector<std::string> queries = DashboardQueries();
  ASSERT_FALSE(queries.empty());
  for (const std::string& query : queries) {
    EXPECT_TRUE(Eventually([&] {
      return std::ranges::any_of(prometheus.Query(query), [](double x) { return !std::isnan(x); });
    })) << query;
  }

  for (const auto& [service, address] : pages) {
    const Finished lint = RunToEnd(
        {.arguments = {"promtool", "check", "metrics"}, .input = HttpGet(address, "/metrics")});
    EXPECT_EQ(lint.exit_code, 0) << service << ": " << lint.errors;
  }
}

}  // namespace
}  // namespace railhead::test
