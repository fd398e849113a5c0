#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>

#include "engine/flow/game.h"
#include "tests/support/game_client.h"
#include "tests/system/stack.h"

namespace railhead::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class OnlineCli : public Stack {
 protected:
  std::string Failure(const std::vector<std::string>& arguments) {
    const Finished run = RunToEnd(Cli(arguments));
    EXPECT_NE(run.exit_code, 0);
    return run.errors;
  }

  std::string Import(const std::string& path) {
    const std::string line = Output({"import", path});
    return line.substr(0, line.find('\n'));
  }

  // A hosted game that waits for the script's action at this place.
  std::string GameAt(int place) {
    const std::string id = client_.Create(script_);
    client_.Play(id, script_, 0, place);
    return id;
  }

  std::string FinishedFile() { return files_.Write("game.json", FileOf(script_, script_.size())); }

  ScratchDirectory files_;
  GameScript script_ = BotScript(1);
  const GameClient client_{game_.address()};
};

TEST_F(OnlineCli, ARecordedGameIsInTheHistoryRightAfterItsImport) {
  if (!std::filesystem::exists(kRecordedGame)) GTEST_SKIP() << kRecordedGame << " is absent";
  const std::string id = Import(kRecordedGame);

  EXPECT_THAT(Output({"history"}), ContainsRegex(id + " +18MEX .* Player[1-5] 3255, "));
  const std::string exported = files_.PathOf("exported.json");
  Output({"export", id, "--output", exported});
  EXPECT_EQ(json::parse(Output({"replay", exported, "--json"})).at("scores"),
            json::parse(FileContent(kRecordedGame)).at("result"));
}

TEST_F(OnlineCli, HistoryShowsTheListAGameAndAPlayer) {
  const std::string id = Import(FinishedFile());
  const std::string worth = std::to_string(script_.scores[1]);

  EXPECT_THAT(Output({"history"}), AllOf(HasSubstr(id), HasSubstr("Ben " + worth)));
  EXPECT_THAT(Output({"history", id}),
              AllOf(ContainsRegex("Ben +2 +" + worth), HasSubstr("OR 1.1"), HasSubstr("NdM")));
  EXPECT_THAT(Output({"history", "--player", "Ben"}), ContainsRegex("18MEX +1 .* " + worth));

  EXPECT_EQ(json::parse(Output({"history", "--json"}))["results"][0]["game_id"], id);
  EXPECT_EQ(json::parse(Output({"history", id, "--json"}))["result"]["placings"][1]["net_worth"],
            script_.scores[1]);
  EXPECT_EQ(json::parse(Output({"history", "--player", "Ben", "--json"}))["overall"]["games"], 1);
  EXPECT_THAT(Failure({"history", "nonesuch"}), HasSubstr("nonesuch"));
}

TEST_F(OnlineCli, ImportNamesEachBadFileAndGoesOnToTheRest) {
  const std::string good = FinishedFile();
  const std::string cut = files_.Write("cut.json", FileContent(good).substr(0, 5000));
  const std::string huge = files_.Write("huge.json", std::string(20 << 20, ' '));
  const Finished run = RunToEnd(Cli({"import", cut, huge, files_.PathOf("absent.json"), good}));

  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.errors, AllOf(HasSubstr("cut.json: "), ContainsRegex("huge.json: .*8 MiB"),
                                HasSubstr("absent.json: "), HasSubstr("3 of 4 files")));
  const json games = json::parse(Output({"games", "--json"})).at("games");
  ASSERT_EQ(games.size(), 1);
  EXPECT_EQ(run.output, games[0]["id"].get<std::string>() + "\n");
  EXPECT_EQ(Output({"import", good}), run.output);
}

TEST_F(OnlineCli, ImportTakesAFolderOnceAndRatesOnRequest) {
  std::filesystem::create_directories(files_.PathOf("cup/round 1"));
  EXPECT_THAT(Failure({"import", files_.PathOf("cup")}), HasSubstr("has no .json file"));
  files_.Write("cup/round 1/a.JSON", FileOf(script_, script_.size()));
  files_.Write("cup/unfinished.json", FileOf(script_, 20));
  files_.Write("cup/._a.json", "not a game");
  files_.Write("cup/notes.txt", "not a game");

  EXPECT_THAT(
      Failure({"import", files_.PathOf("cup"), "--rated"}),
      AllOf(HasSubstr("finished, rated"), HasSubstr("unfinished.json: The game is not finished"),
            HasSubstr("1 new, 0 already stored"), HasSubstr("1 of 2 files")));
  EXPECT_THAT(RunToEnd(Cli({"import", files_.PathOf("cup")})).errors,
              HasSubstr("1 new, 1 already"));
  EXPECT_THAT(RunToEnd(Cli({"import", files_.PathOf("cup")})).errors,
              HasSubstr("0 new, 2 already"));
  const json results = json::parse(Output({"history", "--json"})).at("results");
  ASSERT_EQ(results.size(), 1);
  EXPECT_EQ(results[0]["rated"], true);
}

TEST_F(OnlineCli, FiguresShowATopicOrOneGame) {
  const std::string id = Import(FinishedFile());
  EXPECT_THAT(Output({"figures"}),
              AllOf(HasSubstr("Companies in 18MEX"), HasSubstr("Route efficiency")));
  EXPECT_THAT(Output({"figures", "trains", "--csv"}),
              testing::StartsWith("train,bought,bought_low,"));
  EXPECT_EQ(Output({"figures", "--bots", "only", "--table", "games", "--json"}), "[]\n");
  EXPECT_EQ(json::parse(Output({"figures", "--game", id, "--json"})).at("placings").size(), 4);
  EXPECT_THAT(Failure({"figures", "--game", "nonesuch"}), HasSubstr("No finished game"));
  EXPECT_THAT(Failure({"figures", "--game", id, "--title", "1849"}), HasSubstr("excludes --title"));
}

TEST_F(OnlineCli, AnExportReplaysToTheSameScores) {
  const std::string id = GameAt(script_.size());
  const Finished run = RunToEnd(Cli({"export", id}));

  EXPECT_EQ(ScriptOfFile(run.output).scores, script_.scores);
  EXPECT_THAT(run.errors, HasSubstr("18xx.games"));
  EXPECT_THAT(Failure({"export", "nonesuch"}), HasSubstr("no game \"nonesuch\""));
  EXPECT_THAT(Failure({"export", id, "--output", files_.PathOf("no/folder")}),
              HasSubstr("cannot write"));
}

TEST_F(OnlineCli, GamesListsTheNewestFirstAndKeepsNamesFromDrivingTheTerminal) {
  EXPECT_THAT(Output({"games"}), HasSubstr("No games"));
  const std::string finished = Import(FinishedFile());
  const std::string right_to_left = {'\xE2', '\x80', '\xAE'};
  script_.players[0].name = "Eve" + right_to_left;
  const std::string active = GameAt(0);

  EXPECT_THAT(Output({"games"}), AllOf(ContainsRegex(active + ".*Eve.* to act.*" + finished),
                                       Not(HasSubstr(right_to_left))));
  EXPECT_THAT(Output({"play", "--game", active}, "s\nl\n"), Not(HasSubstr(right_to_left)));
  EXPECT_THAT(Output({"games", "--limit", "1"}), Not(HasSubstr(finished)));
  EXPECT_THAT(Output({"games", "--status", "finished"}),
              AllOf(HasSubstr("won by"), Not(HasSubstr(active))));
}

TEST_F(OnlineCli, BotsPlayAWholeGameUnattended) {
  const std::string output = Output(
      {"play", "--title", "18MEX", "--players", "4", "--bots", "4", "--seed", "1", "--quiet"});

  const std::vector<v1::GameResult> history = HistoryAt(statistics_.address());
  ASSERT_EQ(history.size(), 1);
  const v1::GameResult::Placing& first_seat = history[0].placings(0);
  EXPECT_EQ(first_seat.bot(), "greedy");
  EXPECT_THAT(output,
              ContainsRegex(first_seat.player() + " +" + std::to_string(first_seat.net_worth())));
  EXPECT_LT(std::ranges::count(output, '\n'), 12);
}

TEST_F(OnlineCli, BotsPlayAGameWhoseDrawsAreHidden) {
  EXPECT_THAT(Output({"play", "--title", "1840", "--players", "3", "--bots", "3", "--quiet"}),
              HasSubstr("Finished in"));
}

TEST_F(OnlineCli, PlayGivesAdviceOrSaysThatThereIsNone) {
  const std::string id = GameAt(script_.LastLayBeforeARun());
  EXPECT_THAT(Output({"play", "--game", id}, "a\n"),
              AllOf(HasSubstr("a advice"), HasSubstr("best run earns $"),
                    ContainsRegex("Tiles, for this run +Run +Gain +Cost +Net")));
  optimiser_.Stop(SIGKILL);
  EXPECT_THAT(Output({"play", "--game", id}, "a\np\n"),
              ContainsRegex("advice is unavailable.*: Pass"));
}

TEST_F(OnlineCli, AListOfAddressesFindsTheGameServiceThatRuns) {
  const std::string id = GameAt(0);
  const ClosedPort down;
  Command games = Cli({"games"});
  games.variables = {"RAILHEAD_GAME_ADDRESS=" + down.address() + "," + game_.address()};
  EXPECT_THAT(RunToEnd(games).output, HasSubstr(id));
}

TEST_F(OnlineCli, APersonPlaysAWholeGameAgainstBots) {
  // Each decision takes the first of these keys that it has.
  std::string keys;
  for (int decision = 0; decision < 1500; ++decision) keys += "r\np\n1\n\n";
  const std::string output = Output(
      {"play", "--names", "Ana", "--bots", "3", "--bot", "random", "--seed", "5", "--best-runs"},
      keys);

  EXPECT_THAT(output, AllOf(HasSubstr("Ana: Pass"), HasSubstr("Finished in")));
  EXPECT_EQ(HistoryAt(statistics_.address()).size(), 1);
}

TEST_F(OnlineCli, NobodyIsAskedToRunTheStateRailway) {
  script_ = BotScript("1861", 4, 1);
  const int run = script_.FirstAutomaticMove();
  std::string keys = "s\nm\n";
  for (int decision = 0; decision < 3000; ++decision) keys += "r\np\n1\n\n";
  const std::string output = Output({"play", "--game", GameAt(run - 1)}, keys);

  EXPECT_THAT(output,
              AllOf(ContainsRegex("Cash +Loans .* Treasury"), HasSubstr("(the state)"),
                    HasSubstr("RSR: Run"), Not(HasSubstr("RSR (")), HasSubstr("Finished in")));
  const std::string id = HistoryAt(statistics_.address()).at(0).game_id();
  EXPECT_THAT(Output({"history", id}), HasSubstr("nationalised in OR"));
}

TEST_F(OnlineCli, AnAuctionShowsTheStandingBidAndTakesOnlyItsSteps) {
  const std::string output =
      Output({"play", "--title", "1867", "--names", "Ana,Ben,Cy", "--keep-order"}, "1\n33\n35\n");
  EXPECT_THAT(output, AllOf(HasSubstr("in steps of 5"), HasSubstr("Ana bids $35 on C&SL")));
}

TEST_F(OnlineCli, AHotSeatGameAsksForAmountsAndIsResumedAfterTheInputEnds) {
  const std::string first =
      Output({"play", "--names", "Ana,Ben,Cy", "--keep-order"}, "99\nnonsense\n2\n44\n9999\n77\n");
  const std::string id = json::parse(Output({"games", "--json"}))["games"][0]["id"];
  EXPECT_THAT(first, AllOf(HasSubstr("Type one of"), HasSubstr("Ana: Bid $77 on KCMO"),
                           HasSubstr("railhead play --game " + id)));
  EXPECT_EQ(client_.Get(id).game().sequence(), 1);

  EXPECT_THAT(Output({"play", "--game", id}, "1\nq\n1\n"),
              AllOf(HasSubstr("Ana bids $77"), HasSubstr("Ben: Bid $20 on MCAR")));
  EXPECT_EQ(client_.Get(id).game().sequence(), 2);
}

TEST_F(OnlineCli, TileLaysAreGroupedByHex) {
  int place = 0;
  std::vector<Offer> lays;
  for (State state = script_.StateAfter(0); lays.size() < 30; ++place) {
    Events events;
    ASSERT_FALSE(Apply(*script_.rules, state, script_.actions.at(place), events));
    lays = ListOffers(*script_.rules, state, MoveKinds::Of<LayTile>());
  }
  const auto hex_of = [](const Offer& offer) { return std::get<LayTile>(offer.action.move).hex; };
  const Offer& wanted = *std::ranges::adjacent_find(lays, {}, hex_of);
  const std::string hex(script_.rules->data().hexes[hex_of(wanted)].name);
  const std::string id = GameAt(place);

  const std::string menu = Output({"play", "--game", id, "--quiet"});
  EXPECT_LT(std::ranges::count(menu, '\n'), lays.size());
  EXPECT_THAT(Output({"play", "--game", id}, "m\n" + hex + "\n1\n"), HasSubstr("off-board"));
  EXPECT_TRUE(ActionsOf(client_.Log(id), script_).back() == wanted.action);
}

TEST_F(OnlineCli, OneKeyRunsTheBestRoutesWithOrWithoutTheOptimiser) {
  const int run = script_.FirstPayingRun();
  const Money best =
      script_.StateAfter(run + 1).companies[script_.actions[run].company].last_revenue;
  const auto ran_the_best = AllOf(HasSubstr("Run the best routes for $" + std::to_string(best)),
                                  ContainsRegex("runs a .*-train for"));

  EXPECT_THAT(Output({"play", "--game", GameAt(run)}, "r\n"),
              AllOf(ran_the_best, Not(HasSubstr("optimiser"))));
  optimiser_.Stop(SIGKILL);
  EXPECT_THAT(Output({"play", "--game", GameAt(run)}, "r\n"),
              AllOf(ran_the_best, HasSubstr("The optimiser is not answering")));
}

TEST_F(OnlineCli, ATerminalWaitsForTheSeatsOfOthers) {
  const std::string id = GameAt(0);
  ChildProcess ben(Cli({"play", "--game", id, "--as", "Ben"}, "q\n"));
  ben.WaitUntil([&] { return ben.output().find("Waiting for Ana") != std::string::npos; });
  client_.Play(id, script_, 0, 1);

  EXPECT_EQ(ben.Wait(), 0);
  EXPECT_THAT(ben.output(), HasSubstr("Ben, with $500"));
  EXPECT_THAT(Failure({"play", "--game", id, "--as", "Zed"}), HasSubstr("no player \"Zed\""));
}

TEST_F(OnlineCli, AGameThatCannotBeIsRefusedWithItsCause) {
  EXPECT_THAT(Failure({"play", "--players", "2"}), HasSubstr("3 to 5 players"));
  EXPECT_THAT(Failure({"play", "--players", "3", "--bots", "4"}), HasSubstr("too many"));
  EXPECT_THAT(Failure({"play", "--game", "id", "--bots", "1"}), HasSubstr("excludes --bots"));
  EXPECT_THAT(Failure({"play", "--option", "free_trains"}), HasSubstr("free_trains"));
  EXPECT_THAT(Output({"games"}), HasSubstr("No games"));
}

TEST_F(OnlineCli, WithoutTheServicesEachCommandSaysHowToStartThem) {
  const std::string file = FinishedFile();
  statistics_.Stop(SIGTERM);
  const Finished imported = RunToEnd(Cli({"import", file}));
  EXPECT_EQ(imported.exit_code, 0);
  EXPECT_THAT(imported.errors, HasSubstr("They are safe"));
  EXPECT_THAT(Failure({"history"}), HasSubstr("statistics service is not running"));

  game_.Stop(SIGTERM);
  for (const std::vector<std::string>& command :
       {std::vector<std::string>{"games"}, {"import", file}, {"export", "id"}, {"play"}}) {
    EXPECT_THAT(Failure(command), AllOf(HasSubstr("not running"), HasSubstr("./dev up")));
  }
}

}  // namespace
}  // namespace railhead::test
