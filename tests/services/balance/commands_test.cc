// The command line and the statistics service as real processes, with PostgreSQL.

#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <future>
#include <latch>
#include <list>
#include <nlohmann/json.hpp>

#include "engine/bots/self_play.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/registry.h"
#include "railhead/v1/archive.grpc.pb.h"
#include "railhead/v1/balance.grpc.pb.h"
#include "railhead/v1/statistics.grpc.pb.h"
#include "services/results/openskill.h"
#include "services/runtime/database.h"
#include "services/runtime/status.h"
#include "services/statistics/balance/people_games.h"
#include "services/statistics/balance/report_cache.h"
#include "services/wire/action.h"
#include "tests/services/balance/report_reader.h"
#include "tests/support/rpc_client.h"
#include "tests/support/service_process.h"
#include "tests/support/test_database.h"

namespace railhead::test {
namespace {

using Arguments = std::vector<std::string>;
using Balance = v1::BalanceService::Stub;
using Json = nlohmann::json;
using testing::HasSubstr;

std::string ExperimentText(int games, int bank = 5000) {
  return R"({"name": "small", "title": "18MEX", "players": 3, "bots": "random", "games": )" +
         std::to_string(games) + R"(, "arms": [{"name": "poor", "overrides": {"bank": )" +
         std::to_string(bank) + "}}]}";
}

class LabCommands : public testing::Test {
 protected:
  Command Cli(Arguments arguments, const Arguments& more_variables = {}) const {
    arguments.insert(arguments.begin(), CLI_PROGRAM);
    Command command{arguments, variables_};
    command.variables.insert(command.variables.end(), more_variables.begin(), more_variables.end());
    return command;
  }
  std::string Output(const Arguments& arguments) const {
    const Finished finished = RunToEnd(Cli(arguments));
    EXPECT_EQ(finished.exit_code, 0) << finished.errors;
    return finished.output;
  }
  std::string Errors(const Arguments& arguments, const Arguments& variables = {}) const {
    const Finished finished = RunToEnd(Cli(arguments, variables));
    EXPECT_NE(finished.exit_code, 0);
    return finished.errors;
  }
  // Simulates games of three into the folder "recorded", and gives its path. `disguise` may change
  // each file.
  std::string Recorded(int games, const std::function<void(Json&)>& disguise) {
    std::string folder = files_.PathOf("recorded");
    Output({"simulate", "--title", "18MEX", "--players", "3", "--games", std::to_string(games),
            "--export", folder});
    const std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(folder), {});
    for (const std::filesystem::path& path : paths) {
      Json game = Json::parse(FileContent(path.string()));
      disguise(game);
      files_.Write("recorded/" + path.filename().string(), game.dump());
    }
    return folder;
  }

  ScratchDirectory files_;
  const std::string file_ = files_.Write("small.json", ExperimentText(63));
  Arguments variables_;
};

TEST_F(LabCommands, TheStudyOfTheDocsIsAnExperimentWithEnoughGames) {
  const Json plan =
      Json::parse(Output({"experiment", "plan", "experiments/five-titles.json", "--json"}));
  EXPECT_EQ(plan["questions"][0]["verdict"], "enough games");
}

TEST_F(LabCommands, ARunThatIsKilledResumesToTheSameFile) {
  files_.Write("small.json", ExperimentText(300'000));
  const std::string results = files_.PathOf("small.results");
  ChildProcess run(Cli({"experiment", "run", file_, "--threads", "3"}));
  run.WaitUntil([&] { return FileContent(results).size() > 5000; });
  run.Signal(SIGKILL);
  ASSERT_EQ(run.Wait(), 128 + SIGKILL);
  const int kept = Json::parse(Output({"balance", file_, "--json"}))["games"][0]["games"];
  ASSERT_GT(kept, 0);

  files_.Write("small.json", ExperimentText(kept + 9));
  EXPECT_THAT(Output({"experiment", "run", file_}), HasSubstr("Played 18 games"));
  const std::string unbroken = files_.PathOf("unbroken");
  Output({"experiment", "run", file_, "--threads", "1", "--results", unbroken});
  EXPECT_TRUE(FileContent(results) == FileContent(unbroken));
}

TEST_F(LabCommands, BalanceRunsAnExperimentAndSetsItBesideAFolderOfGames) {
  EXPECT_THAT(Errors({"balance", file_}), HasSubstr("add --run"));
  EXPECT_THAT(Errors({"balance", file_, "--run", "--arm", "rich"}),
              HasSubstr("no arm 'rich'; it has baseline, poor"));
  const std::string folder = Recorded(2, [](Json& game) { game["players"][0]["name"] = "Ann"; });
  std::filesystem::copy(folder + "/18MEX-0001.json", folder + "/again.json");
  files_.Write("recorded/notes.json", "{}");

  const Finished run = RunToEnd(Cli({"balance", file_, "--run", "--json", "--recorded", folder}));
  EXPECT_THAT(run.errors, HasSubstr("again.json: it repeats another file"));
  EXPECT_THAT(run.errors, HasSubstr("notes.json"));
  const Json report = Json::parse(run.output);
  EXPECT_EQ(report["games"][1]["rules"], "bank = 5000");
  EXPECT_EQ(report["length"][0]["rounds_count"], 63);
  EXPECT_THAT(report["recorded"][0]["inside"].get<std::string>(), HasSubstr(" of 2"));
  EXPECT_THAT(Output({"balance", "--recorded", folder, "--table", "seats"}),
              HasSubstr("not enough games"));
  EXPECT_THAT(Output({"balance", file_, "--csv", "--table", "seats"}),
              testing::StartsWith("seat,wins,wins_low"));
  Output({"balance", file_, "--html", files_.PathOf("page.html")});
  EXPECT_THAT(FileContent(files_.PathOf("page.html")), HasSubstr("<svg"));
}

TEST_F(LabCommands, AFoldersBotGamesAreLeftOutAndItsNamelessPeopleAreNotRated) {
  const std::string folder = Recorded(24, [](Json& game) {
    if (game["id"] != 1) game["finished_at"] = 86'400 * game["id"].get<int>();
    if (game["id"] == 2) game["players"][2]["name"] = "Bot 1";
  });
  const Finished run = RunToEnd(Cli({"balance", "--recorded", folder, "--json"}));
  EXPECT_THAT(run.errors, HasSubstr("0001.json: it looks like a game of `railhead simulate`"));
  EXPECT_THAT(run.errors, HasSubstr("0002.json: Bot 1 looks like a bot"));
  const Json report = Json::parse(run.output);
  EXPECT_EQ(report["games"][0]["games"], 22);
  EXPECT_EQ(report["seats"][0]["finding"], "ratings are missing");
}

TEST(ReportCache, BoundsTheWorkAndDoesNoneTwice) {
  using statistics::ReportCache;
  ReportCache cache;
  std::atomic<int> analyses = 0;
  std::latch running(ReportCache::kMostRunning);
  std::latch waiting(ReportCache::kMostWaiting);
  std::latch release(1);
  const auto quick = [&] {
    ++analyses;
    return v1::Report();
  };
  const auto slow = [&] {
    running.count_down();
    release.wait();
    return quick();
  };
  const auto go_on = [] {};
  const auto give_up = [] { throw std::range_error("cancelled"); };
  EXPECT_THROW(cache.Get("kept", go_on, []() -> v1::Report { throw std::range_error("failed"); }),
               std::range_error);
  cache.Get("kept", give_up, quick);

  std::vector<std::future<void>> callers;
  for (std::size_t count = 0; count < ReportCache::kMostRunning; ++count) {
    callers.push_back(std::async(std::launch::async,
                                 [&, count] { cache.Get(std::to_string(count), go_on, slow); }));
  }
  running.wait();
  EXPECT_THROW(cache.Get("new", give_up, quick), std::range_error);
  for (int count = 0; count < ReportCache::kMostWaiting; ++count) {
    callers.push_back(std::async(std::launch::async, [&, count] {
      bool counted = false;
      const auto pulse = [&] {
        if (!std::exchange(counted, true)) waiting.count_down();
      };
      cache.Get(count % 2 == 0 ? "0" : "new", pulse, quick);
    }));
  }
  waiting.wait();
  EXPECT_THROW(cache.Get("one too many", give_up, quick), runtime::StatusError);
  EXPECT_NO_THROW(cache.Get("kept", give_up, quick));
  EXPECT_EQ(analyses.load(), 1);
  release.count_down();
  for (std::future<void>& caller : callers) caller.get();
  EXPECT_EQ(analyses.load(), 4);
}

class LabService : public LabCommands {
 protected:
  LabService() { variables_ = {"RAILHEAD_STATISTICS_ADDRESS=" + service_.address()}; }

  // Gives the places.
  std::vector<int> Record(int day, const std::string& extra = "",
                          const std::string& first_player = "") {
    const TitleRegistry titles = AllTitles();
    const GameSetup setup = titles.NewSetup("18MEX", 3, {}, RulesSource::kRulebook, day);
    const auto rules = titles.Rules(setup);
    const PlayedGame game = PlayOut(*rules, *MakeBot("random", day));
    v1::GameRecord record;
    *record.mutable_setup() = wire::ToWire(setup);
    for (const Action& action : game.actions)
      *record.add_actions() = wire::ToWire(rules->data(), action);
    record.set_origin(v1::GAME_ORIGIN_HOSTED);
    record.mutable_finish_time()->set_seconds(86'400LL * day);
    RpcClient<v1::StatisticsService>(service_.address())
        .Call(&v1::StatisticsService::Stub::RecordGame,
              "source_key: 'day" + std::to_string(day) + "' record {" + record.ShortDebugString() +
                  " " + extra + " players [{name: 'Ann' " + first_player +
                  "}, {name: 'Bo'}, {name: 'Cy'}]}");
    std::vector<int> places;
    for (const Seat seat : rules->data().seats())
      places.push_back(Place({rules->data(), game.state}, seat));
    return places;
  }

  std::vector<v1::GameSummary> PeoplesGames() {
    runtime::Database database({.url = database_.url()});
    std::vector<v1::GameSummary> games;
    statistics::ReadPeoplesGames(database, {},
                                 [&](const v1::GameSummary& game) { games.push_back(game); });
    return games;
  }

  TestDatabase database_;
  ServiceProcess service_{{{STATISTICS_PROGRAM, "--database", database_.url()}}};
  RpcClient<v1::BalanceService> balance_{service_.address()};
  RpcClient<v1::ArchiveService> archive_{service_.address()};
};

TEST_F(LabService, AnySplitOfShardsRunAnyNumberOfTimesGivesTheReportOfOneMachine) {
  const Arguments of_three{"experiment", "run", file_, "--store", "--shards", "3"};
  std::list<ChildProcess> twice;
  for (int count = 0; count < 2; ++count)
    twice.emplace_back(Cli(of_three, {"JOB_COMPLETION_INDEX=1"}));
  for (ChildProcess& shard : twice) EXPECT_EQ(shard.Wait(), 0) << shard.errors();
  EXPECT_THAT(RunToEnd(Cli(of_three, {"JOB_COMPLETION_INDEX=1"})).output,
              HasSubstr(": 0 new games"));
  EXPECT_THAT(Output({"balance", "--experiment", "small"}), HasSubstr("small (8 of 21 seeds)"));

  for (const char* shard : {"1", "0"}) {
    Output({"experiment", "run", file_, "--store", "--shards", "2", "--shard", shard});
  }
  const Json listed = Json::parse(Output({"experiment", "list", "--json"}))["experiments"];
  ASSERT_EQ(listed.size(), 1);
  EXPECT_EQ(listed[0]["games_stored"], 126);
  EXPECT_EQ(Output({"balance", "--experiment", "small", "--json"}),
            Output({"balance", file_, "--run", "--json"}));

  EXPECT_THAT(SheetOf(balance_.Call(&Balance::GetBalanceReport).report(), "games").rows(),
              testing::IsEmpty());
  EXPECT_EQ(RpcClient<v1::StatisticsService>(service_.address())
                .Call(&v1::StatisticsService::Stub::ListHistory)
                .results_size(),
            0);
  EXPECT_THAT(Errors(of_three, {"JOB_COMPLETION_INDEX=3"}), HasSubstr("from 0 to 2, not 3"));
  EXPECT_THAT(Errors(of_three), HasSubstr("JOB_COMPLETION_INDEX"));
  files_.Write("small.json", ExperimentText(63, 6000));
  EXPECT_THAT(Errors({"experiment", "run", file_, "--store"}), HasSubstr("has another design"));
  Output({"experiment", "delete", "small"});
  EXPECT_EQ(balance_.Try(&Balance::GetBalanceReport, "experiment: 'small'"),
            "EXPERIMENT_NOT_FOUND experiment");
}

TEST_F(LabService, ADeliveryIsStoredWholeOrNotAtAll) {
  const std::string shard = R"(shards: 1 design {name: 'x' players: 2 seeds: 3
                               conditions {title: 'T' arm: 'baseline' bots: ['a', 'b']}})";
  const auto seed = [](int number, const std::string& extra = "") {
    return " seeds {number: " + std::to_string(number) +
           " games {title: 'T' end_reason: 'bank' players [{bot: 'a'}, {bot: 'b'}] " + extra +
           "} games {title: 'T' end_reason: 'bank' players [{bot: 'b'}, {bot: 'a'}]}}";
  };
  EXPECT_EQ(balance_.Call(&Balance::RecordShard, shard + seed(0) + seed(0)).added(), 1);
  const auto refusal = [&](const std::string& last) {
    return balance_.Try(&Balance::RecordShard, shard + seed(1) + last);
  };
  EXPECT_EQ(refusal(seed(0, "actions: 1")), "GAMES_DIFFER seeds");
  EXPECT_EQ(refusal(seed(3)), "INVALID_FIELD seeds[1]");
  EXPECT_EQ(refusal(seed(2, "privates {name: 'P' buyer: 2}")), "INVALID_FIELD seeds[1]");
  EXPECT_EQ(refusal(seed(2, "players {}")), "INVALID_FIELD seeds[1]");
  EXPECT_EQ(refusal(" shard: 1"), "INVALID_FIELD shard");
  EXPECT_EQ(balance_.Try(&Balance::RecordShard, "shards: 1"), "INVALID_FIELD design");
  EXPECT_EQ(balance_.Call(&Balance::RecordShard, shard).next_seed(), 1);
  EXPECT_EQ(balance_.Try(&Balance::GetBalanceReport, "experiment: 'x' arm: 'y'"),
            "INVALID_FIELD arm");
  EXPECT_EQ(balance_.Try(&Balance::GetBalanceReport, "title: '1830'"), "INVALID_FIELD title");
}

TEST_F(LabService, AReportOnPeopleIsKeptUntilTheArchiveChanges) {
  const auto counted = [&] {
    return CellOf(balance_.Call(&Balance::GetBalanceReport).report(), "games", "18MEX (3p)",
                  "games")
        .number();
  };
  Record(1);
  EXPECT_EQ(counted(), 1);
  // Behind the service's back, so only a report that is kept still has the game.
  runtime::Database({.url = database_.url()}).Execute("DELETE FROM statistics.game_summaries");
  EXPECT_EQ(counted(), 1);
  Record(2);
  Record(3);
  EXPECT_EQ(counted(), 2);
  archive_.Call(&v1::ArchiveService::Stub::RebuildArchive);
  EXPECT_EQ(counted(), 3);
}

TEST_F(LabService, PeoplesGamesCarryTheRatingsFromBeforeThemAndSurviveARebuild) {
  Record(3);  // Unrated, and stored before the games that it follows.
  const std::vector<int> first = Record(1, "rated: true");
  const std::vector<int> second = Record(2, "rated: true");
  Record(4, "", "bot: 'random'");
  Record(5, "", "resigned: true");

  const std::vector<results::Skill> fresh(3);
  const auto after_one = results::SkillsAfter(fresh, first);
  const auto expected = std::vector{results::SkillsAfter(after_one, second), fresh, after_one};
  const std::vector<v1::GameSummary> games = PeoplesGames();
  ASSERT_EQ(games.size(), 3);
  for (int game = 0; game < 3; ++game) {
    for (int seat = 0; seat < 3; ++seat) {
      EXPECT_NEAR(games[game].players(seat).rating(), expected[game][seat].mu, 1e-9) << game;
    }
  }

  runtime::Database({.url = database_.url()}).Execute("DELETE FROM statistics.game_summaries");
  archive_.Call(&v1::ArchiveService::Stub::RebuildArchive);
  const std::vector<v1::GameSummary> rebuilt = PeoplesGames();
  ASSERT_EQ(rebuilt.size(), 3);
  for (int game = 0; game < 3; ++game)
    EXPECT_EQ(rebuilt[game].DebugString(), games[game].DebugString());

  const auto counted_after = [&](const std::string& mark) {
    archive_.Call(&v1::ArchiveService::Stub::MarkResult,
                  "source_key: 'day1' reason: 'test' mark: " + mark);
    const auto answer = balance_.Call(&Balance::GetBalanceReport, "title: '18mex' players: 3");
    return CellOf(answer.report(), "games", "18MEX (3p)", "games").number();
  };
  EXPECT_EQ(counted_after("RESULT_MARK_VOID"), 2);
  EXPECT_EQ(counted_after("RESULT_MARK_RESTORE"), 3);

  Output({"experiment", "run", file_, "--store"});
  EXPECT_THAT(Output({"balance", "--experiment", "small", "--people", "--table", "recorded"}),
              HasSubstr(" of 3"));
}

}  // namespace
}  // namespace railhead::test
