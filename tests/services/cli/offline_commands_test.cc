#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/child_process.h"

namespace railhead::test {
namespace {

using Json = nlohmann::ordered_json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Finished Railhead(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), CLI_PROGRAM);
  return RunToEnd({.arguments = arguments, .input = input});
}

std::vector<std::string> Keys(const Json& object) {
  std::vector<std::string> keys;
  for (const auto& item : object.items()) keys.push_back(item.key());
  return keys;
}

void ExpectFailure(const std::vector<std::string>& arguments, int exit_code,
                   const std::string& cause) {
  const Finished run = Railhead(arguments);
  EXPECT_EQ(run.exit_code, exit_code) << cause;
  EXPECT_THAT(run.errors, HasSubstr(cause));
  EXPECT_EQ(run.output, "");
}

class ASimulatedGame : public testing::Test {
 protected:
  // Ends the game after its first run, which is made with no train.
  std::string WithFirstRunLeftOut(Json& left_out) const {
    Json file = game_;
    Json& actions = file["actions"];
    const auto run = std::find_if(actions.begin(), actions.end(), [](const Json& action) {
      return action["type"] == "run_routes";
    });
    left_out = *run;
    (*run)["routes"] = Json::array();
    actions.erase(run + 1, actions.end());
    return scratch_.Write("short.json", file.dump());
  }

  ScratchDirectory scratch_;
  const Finished simulation_ = Railhead(
      {"simulate", "--title", "18MEX", "--players", "3", "--games", "2", "--seed", "1", "--bot",
       "random", "--rules", "18xx.games", "--export", scratch_.PathOf("new/games"), "--json"});
  const std::string path_ = scratch_.PathOf("new/games/18MEX-0002.json");
  const Json game_ = Json::parse(FileContent(path_));
};

TEST_F(ASimulatedGame, IsCountedAndComesOutTheSameAgain) {
  const Json summary = Json::parse(simulation_.output);
  EXPECT_THAT(Keys(summary), ElementsAre("games", "finished", "actions", "cpu_ms"));
  EXPECT_EQ(summary["games"], 2);
  EXPECT_EQ(summary["finished"], 2);
  Railhead({"simulate", "--title", "18mex", "--players", "3", "--games", "3", "--rules",
            "18xx.games", "--export", scratch_.PathOf("again")});
  EXPECT_EQ(FileContent(scratch_.PathOf("again/18MEX-0002.json")), FileContent(path_));
}

TEST_F(ASimulatedGame, ReplaysToTheScoresInItsFile) {
  const Json summary = Json::parse(Railhead({"replay", "-", "--json"}, game_.dump()).output);
  EXPECT_THAT(Keys(summary), ElementsAre("title", "actions", "finished", "scores", "cpu_ms"));
  EXPECT_EQ(summary["scores"], game_["result"]);
  EXPECT_EQ(summary["actions"], game_["actions"].size());
  EXPECT_EQ(summary["finished"], true);
}

TEST_F(ASimulatedGame, CanBeShownAtAnyAction) {
  const Json start = Json::parse(Railhead({"replay", path_, "--at", "0", "--json"}).output);
  EXPECT_EQ(start["finished"], false);
  EXPECT_EQ(start["state"]["players"]["1"]["cash"], 625);
  EXPECT_THAT(
      Railhead({"replay", path_, "--at", "100"}).output,
      testing::AllOf(HasSubstr("after 100 actions"), HasSubstr("President"), HasSubstr("NdM")));
  ExpectFailure({"replay", path_, "--at", "99999"}, 1, "there is no action 99999");
}

TEST_F(ASimulatedGame, IsShownAsItStoodAtChatAnUndoOrAnUndoneAction) {
  Json file = game_;
  Json& actions = file["actions"];
  actions.erase(actions.begin() + 5, actions.end());
  actions.push_back({{"id", 7}, {"type", "undo"}, {"action_id", 2}});
  actions.push_back({{"id", 8}, {"type", "message"}});
  const auto played_at = [&](const char* id) {
    return Json::parse(Railhead({"replay", "-", "--at", id, "--json"}, file.dump()).output)
        .at("actions");
  };
  EXPECT_EQ(played_at("4"), 4);
  EXPECT_EQ(played_at("6"), 5);
  EXPECT_EQ(played_at("7"), 2);
  EXPECT_EQ(played_at("8"), 2);
}

TEST_F(ASimulatedGame, FailsACheckAtTheFirstDifference) {
  const std::string checkpoints = scratch_.Write("wrong.jsonl", R"({"id":0,"bank":1})");
  ExpectFailure({"replay", path_, "--check", checkpoints}, 1,
                "action 0: bank differs: the checkpoint has 1, the replay has 7125");
}

TEST_F(ASimulatedGame, GetsAdviceThatAgreesWithWhatTheNextTileEarned) {
  const Json& actions = game_["actions"];
  const auto run = std::adjacent_find(actions.rbegin(), actions.rend(), [](auto& a, auto& before) {
    return a["type"] == "run_routes" && before["type"] == "lay_tile";
  });
  ASSERT_NE(run, actions.rend());
  const Json& lay = run[1];
  const std::string at = run[2]["id"].dump();
  int earned = 0;
  for (const Json& route : (*run)["routes"]) earned += route["revenue"].get<int>();

  const Json advice = Json::parse(Railhead({"advise", path_, "--at", at, "--json"}).output);
  EXPECT_THAT(Keys(advice), ElementsAre("company", "revenue", "optimal", "at_train_limit", "tiles",
                                        "stations", "trains"));
  EXPECT_EQ(advice["company"], lay["entity"]);
  const Json& tiles = advice["tiles"];
  const auto laid = std::find_if(tiles.begin(), tiles.end(), [&](const Json& tile) {
    return tile["hex"] == lay["hex"] && tile["rotation"] == lay["rotation"] &&
           lay["tile"].get<std::string>().starts_with(tile["tile"].get<std::string>() + "-");
  });
  ASSERT_NE(laid, tiles.end());
  EXPECT_EQ((*laid)["revenue"], earned);
  EXPECT_THAT(Keys(*laid), ElementsAre("hex", "tile", "rotation", "revenue", "gain", "cost", "net",
                                       "optimal", "legal_now", "description"));

  EXPECT_THAT(Railhead({"advise", path_, "--at", at, "--top", "1"}).output,
              testing::AllOf(HasSubstr("best run earns $" + advice["revenue"].dump()),
                             HasSubstr(tiles[0]["description"].get<std::string>()),
                             HasSubstr("and " + std::to_string(tiles.size() - 1) + " more")));
}

TEST_F(ASimulatedGame, GetsNoAdviceWhileNoCompanyOperates) {
  ExpectFailure({"advise", path_, "--at", "0"}, 1, "no company is operating");
  ExpectFailure({"advise", path_}, 1, "no company is operating (finished");
  ExpectFailure({"advise", path_, "--at", "99999"}, 1, "there is no action 99999");
  ExpectFailure({"advise", path_, "--top", "0"}, 2, "--top");
}

TEST_F(ASimulatedGame, HasOnlyBestRuns) {
  std::istringstream lines(Railhead({"routes", path_, "--all", "--json"}).output);
  for (const Json& action : game_["actions"]) {
    if (action["type"] != "run_routes") continue;
    Json run;
    lines >> run;
    ASSERT_THAT(Keys(run),
                ElementsAre("action", "company", "recorded", "best", "optimal", "micros"));
    EXPECT_EQ(run["action"], action["id"]);
    EXPECT_EQ(run["company"], action["entity"]);
    EXPECT_EQ(run["best"], run["recorded"]);
    EXPECT_EQ(run["optimal"], true);
  }
  EXPECT_EQ(Railhead({"routes", path_, "--json"}).output, "");
}

TEST_F(ASimulatedGame, WithARunLeftOutShowsTheMoneyLeftOnTheTable) {
  Json left_out;
  const std::string path = WithFirstRunLeftOut(left_out);
  const Json run = Json::parse(Railhead({"routes", path, "--json"}).output);
  EXPECT_EQ(run["recorded"], 0);
  EXPECT_EQ(run["best"], left_out["routes"][0]["revenue"]);
  EXPECT_THAT(Railhead({"routes", path}).output, HasSubstr(" $" + run["best"].dump() + " "));
}

TEST_F(ASimulatedGame, CannotSteerTheTerminalThroughAName) {
  Json file = game_;
  file["players"][0]["name"] = "\x1b[2JEve\xC2\x9B";
  const std::string shown = Railhead({"replay", "-"}, file.dump()).output;
  EXPECT_THAT(shown, HasSubstr("?[2JEve?"));
  EXPECT_THAT(shown, Not(HasSubstr("\x1b")));
}

TEST_F(ASimulatedGame, LinesUpNamesWithWideAndCombiningCharacters) {
  Json file = game_;
  file["actions"] = Json::array();
  file["players"][0]["name"] = "山田";
  file["players"][1]["name"] = "Zoe\u0308";
  EXPECT_THAT(Railhead({"replay", "-"}, file.dump()).output,
              testing::AllOf(HasSubstr("山田       625"), HasSubstr("Zoe\u0308        625"),
                             HasSubstr("Player3    625")));
}

TEST_F(ASimulatedGame, WhenDamagedIsRefusedWithItsNameAndTheCause) {
  const std::string text = game_.dump();
  const std::string cut = scratch_.Write("cut.json", text.substr(0, text.find("{\"id\":13,")));
  ExpectFailure({"replay", cut, "--json"}, 1, "cut.json, action 12: the file is cut off");
  Json other = game_;
  other["title"] = "1830";
  ExpectFailure({"routes", scratch_.Write("other.json", other.dump())}, 1,
                "other.json: the title '1830'");
  const std::string huge = scratch_.Write("huge.json", std::string(9 << 20, ' '));
  ExpectFailure({"replay", huge}, 1, "larger than the limit of 8 MiB");
  ExpectFailure({"replay", scratch_.PathOf("absent.json")}, 1,
                "absent.json: cannot read it: No such file");
  ExpectFailure({"replay", scratch_.PathOf("new")}, 1, "Is a directory");
}

class ASimulatedTitle : public testing::Test {
 protected:
  // Gives the file of a game that bots played to its end.
  std::string Simulate(const std::string& title, const std::vector<std::string>& flags = {}) const {
    std::vector<std::string> arguments = {"simulate",  "--title",  title,
                                          "--players", "4",        "--games",
                                          "1",         "--export", scratch_.PathOf("")};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    EXPECT_THAT(Railhead(arguments).output, HasSubstr("1 of 1 games of " + title + " finished"));
    const std::string path = scratch_.PathOf(title + "-0001.json");
    EXPECT_EQ(Json::parse(Railhead({"replay", path, "--json"}).output)["scores"],
              Json::parse(FileContent(path))["result"]);
    EXPECT_EQ(Railhead({"routes", path, "--json"}).output, "");
    return path;
  }

  static std::string ShownAfterFirst(const std::string& type, const std::string& path) {
    const Json file = Json::parse(FileContent(path));
    for (const Json& action : file["actions"]) {
      if (action["type"] == type)
        return Railhead({"replay", path, "--at", action["id"].dump()}).output;
    }
    return "there is no " + type;
  }

  ScratchDirectory scratch_;
};

TEST_F(ASimulatedTitle, Of1849ShowsItsQueueAndBonds) {
  const std::string path = Simulate("1849", {"--option", "bonds"});
  EXPECT_THAT(ShownAfterFirst("bid", path), HasSubstr("To be founded, in order: "));
  EXPECT_THAT(ShownAfterFirst("take_loan", path), HasSubstr("Bonds"));
}

TEST_F(ASimulatedTitle, Of1840ShowsLinesUnderTheirCompanies) {
  const std::string path = Simulate("1840");
  EXPECT_THAT(ShownAfterFirst("reassign_trains", path),
              testing::AllOf(HasSubstr("Revenue box"), HasSubstr("\n  line "),
                             HasSubstr("Bank: no limit"), HasSubstr("Trams on sale: ")));
  EXPECT_THAT(Railhead({"routes", path, "--all"}).output,
              testing::ContainsRegex("line [0-9]+ of "));
}

TEST(CommandLine, WrongValuesNameTheRightOnes) {
  ExpectFailure({"simulate", "--title", "18MEX", "--players", "6"}, 1, "3 to 5 players, not 6");
  ExpectFailure({"simulate", "--title", "18MEX", "--bot", "wise"}, 1,
                "no bot 'wise'; the bots are random, caretaker, greedy");
  ExpectFailure({"simulate", "--title", "18MEX", "--option", "bonds"}, 1, "hard_rust_t4");
  ExpectFailure({"simulate", "--title", "18MEX", "--rules", "house"}, 2, "18xx.games");
  ExpectFailure({"replay"}, 2, "FILE is required");
  ExpectFailure({}, 2, "simulate");
}

TEST(Arena, RatesEachKindOfBotInEachTitleWhateverTheThreads) {
  const auto arena = [](const std::string& threads) {
    return Railhead({"arena", "--bots", "greedy,random", "--title", "1840,18mex", "--games", "8",
                     "--threads", threads, "--json"})
        .output;
  };
  const std::string output = arena("1");
  EXPECT_EQ(arena("3"), output);
  const Json report = Json::parse(output);
  EXPECT_THAT(Keys(report), ElementsAre("bots", "games", "endings"));
  ASSERT_EQ(report["bots"].size(), 4U);
  const Json& greedy = report["bots"][0];
  const Json& random = report["bots"][1];
  EXPECT_EQ(greedy["bot"], "greedy");
  EXPECT_EQ(random["seats"], 3);
  EXPECT_EQ(greedy["wins_count"], 8);
  EXPECT_DOUBLE_EQ(greedy["wins"].get<double>() + random["wins"].get<double>(), 1);
  EXPECT_LT(greedy["wins_low"], greedy["wins"]);
  EXPECT_LT(greedy["place"], random["place"]);
  EXPECT_GT(greedy["rating"], random["rating"]);
  EXPECT_EQ(report["games"][0]["operating_rounds"], 11);
  EXPECT_EQ(report["games"][0]["last_phase"], 1);
  EXPECT_EQ(report["games"][1]["title"], "18MEX");
  EXPECT_EQ(report["endings"][0]["end"], "last_round");
}

TEST(Arena, RefusesWhatIsWrongBeforeItPlays) {
  const auto refuses = [](std::vector<std::string> flags, const std::string& cause) {
    flags.insert(flags.begin(), {"arena", "--games", "100000000"});
    ExpectFailure(flags, 1, cause);
  };
  refuses({"--bots", "search:0"}, "a budget N from 1 to 20000");
  refuses({"--bots", "greedy,random,random", "--players", "2"}, "3 bots are too many for 2");
  refuses({"--bots", "greedy", "--title", "1867,1849", "--players", "6"}, "1849 is for 3 to 5");
  refuses({"--bots", "greedy", "--table", "seats"}, "endings");
}

TEST(CommandLine, HelpAndTitlesDescribeWhatThereIs) {
  const Finished help = Railhead({"replay", "--help"});
  EXPECT_EQ(help.exit_code, 0);
  EXPECT_THAT(help.output, HasSubstr("--check"));
  EXPECT_THAT(Railhead({"titles"}).output,
              testing::AllOf(HasSubstr("baja_variant"), HasSubstr("1849: 3 to 5 players"),
                             HasSubstr("1840: 2 to 6 players")));
}

}  // namespace
}  // namespace railhead::test
