#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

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

constexpr char kAlerts[] = "deploy/prometheus/alerts.yml";

// The first group of each match.
std::set<std::string> Matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1),
          std::sregex_token_iterator()};
}

void ExpectSuccess(const Command& command) {
  const Finished run = RunToEnd(command);
  EXPECT_EQ(run.exit_code, 0) << run.output << run.errors;
}

TEST(Monitoring, PrometheusAcceptsItsConfiguration) {
  ExpectSuccess({{"promtool", "check", "config", "deploy/prometheus/prometheus.yml"}});
}

TEST(Monitoring, AlertsFireWhenTheyShould) {
  ExpectSuccess({{"promtool", "test", "rules", "tests/system/alerts_test.yml"}});
}

TEST(Monitoring, EachAlertHasATestAndALineInTheRunbook) {
  const std::set<std::string> alerts = Matches(FileContent(kAlerts), R"(- alert: (\w+))");
  ASSERT_FALSE(alerts.empty());
  EXPECT_EQ(Matches(FileContent("tests/system/alerts_test.yml"), R"(- alertname: (\w+))"), alerts);
  EXPECT_EQ(Matches(FileContent("docs/monitoring.md"), R"(\| `(\w+)` \| (critical|warning) \|)"),
            alerts);
}

class Dashboard : public Stack {
 protected:
  // A move out of turn, and then a call through the gateway and one that it refuses.
  void Visit() const {
    const GameScript script = BotScript(1);
    const std::string game = client_.Create(script);
    v1::SubmitActionRequest move = MoveRequest(game, script, 0);
    *move.mutable_action() = MoveRequest(game, script, script.FirstPayingRun()).action();
    EXPECT_FALSE(client_.Try(&GameRpc::SubmitAction, move).ok());
    for (const char* method : {"ListTitles", "NoSuchMethod"}) {
      ExpectSuccess({.arguments = {"curl", "--silent", "--noproxy", "*", "--header",
                                   "Content-Type: application/grpc-web", "--data-binary", "@-",
                                   gateway_.address() + "/railhead.v1.GameService/" + method},
                     .input = std::string(5, '\0')});
    }
  }

  void AskForAdvice() const {
    const GameScript script = BotScript(1);
    v1::GetAdviceRequest advice;
    advice.set_game_id(client_.Import(FileOf(script, script.FirstPayingRun())).game().id());
    client_.Call(&GameRpc::GetAdvice, advice);
  }

  void StartALeague() const {
    Output({"league", "create", "cup"});
    Output({"league", "season", "cup", "--title", "18MEX", "--division", "Top=Ana,Ben,Cy,Di"});
    Output({"league", "draw", "cup"});
  }

  const GameClient client_{game_.address()};
  const ScratchDirectory files_;
  const std::filesystem::path page_ = files_.Write("index.html", "");
  const ScratchDirectory secrets_;
  ServiceProcess gateway_{
      {{GATEWAY_PROGRAM, "--client", page_.parent_path(), "--game", game_.address(), "--statistics",
        statistics_.address(), "--service-key-file", secrets_.Write("key", std::string(32, 'k'))}}};
};

TEST_F(Dashboard, EveryQueryHasDataAfterALoad) {
  const std::map<std::string, std::string> pages = {{"game", game_.metrics_address()},
                                                    {"gateway", gateway_.metrics_address()},
                                                    {"optimiser", optimiser_.metrics_address()},
                                                    {"statistics", statistics_.metrics_address()}};
  const TestPrometheus prometheus(pages);
  // A series shows a rate only if it grows after its first scrape, hence two rounds.
  for (int round = 1; round <= 2; ++round) {
    Output({"play", "--title", "18MEX", "--players", "3", "--bots", "3", "--seed", "1", "--quiet"});
    Visit();
    for (const char* metric : {"game_refusals_total", "gateway_refusals_total", "optimiser_threads",
                               "statistics_games_recorded_total"}) {
      ASSERT_TRUE(Eventually([&] {
        return !prometheus.Query(std::string("railhead_") + metric).empty();
      })) << metric;
    }
  }
  AskForAdvice();
  StartALeague();

  const std::vector<std::string> queries = DashboardQueries();
  ASSERT_FALSE(queries.empty());
  for (const std::string& query : queries) {
    EXPECT_TRUE(Eventually([&] {
      return std::ranges::any_of(prometheus.Query(query), [](double x) { return !std::isnan(x); });
    })) << query;
  }

  // The alerts' own tests make up their series, so they would not notice a renamed metric.
  for (const std::string& metric : Matches(FileContent(kAlerts), R"((railhead_\w+))")) {
    EXPECT_FALSE(prometheus.Query(metric).empty()) << metric;
  }

  for (const auto& [service, address] : pages) {
    SCOPED_TRACE(service);
    ExpectSuccess(
        {.arguments = {"promtool", "check", "metrics"}, .input = HttpGet(address, "/metrics")});
  }
}

}  // namespace
}  // namespace railhead::test
