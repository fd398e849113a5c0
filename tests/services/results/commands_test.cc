#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "tests/support/child_process.h"
#include "tests/support/recorded_games.h"

namespace railhead::test {
namespace {

using Json = nlohmann::ordered_json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr char kClub[] =
    "Date;Game;Player 1;Score 1;Player 2;Score 2\n"
    "15.03.2025;1846;Ben;900;=Cy;800\n"
    "14.03.2025;18mex;Ana;6.420;ben;985\n";

Finished Railhead(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), CLI_PROGRAM);
  return RunToEnd({.arguments = arguments, .input = input});
}

std::vector<std::string> Keys(const Json& object) {
  std::vector<std::string> keys;
  for (const auto& item : object.items()) keys.push_back(item.key());
  return keys;
}

TEST(Ratings, PrintTheBestFirstAsJson) {
  const Json players = Json::parse(Railhead({"ratings", "-", "--json"}, kClub).output);
  ASSERT_EQ(players.size(), 3);
  EXPECT_THAT(Keys(players[0]), ElementsAre("player", "mu", "sigma", "games"));
  EXPECT_EQ(players[0]["player"], "Ana");
  EXPECT_NEAR(players[0]["mu"].get<double>(), 27.6354, 1e-4);
  EXPECT_EQ(players[1]["player"], "Ben");
  EXPECT_EQ(players[1]["games"], 2);
}

TEST(Ratings, ComeAsATableAsCsvAndByElo) {
  EXPECT_THAT(Railhead({"ratings", "-"}, kClub).output,
              AllOf(StartsWith("Ratings after 2 games of any title"), HasSubstr("27.64")));
  EXPECT_THAT(
      Railhead({"ratings", "-", "--csv"}, kClub).output,
      AllOf(StartsWith("rank,player,rating,mu,sigma,elo,games\r\n1,Ana,"), HasSubstr(",'=Cy,")));
  EXPECT_EQ(Railhead({"ratings", "-", "--elo", "--json", "--title", "18MEX"}, kClub).output,
            R"([{"player":"Ana","elo":1516,"games":1},{"player":"Ben","elo":1484,"games":1}])"
            "\n");
  EXPECT_THAT(Railhead({"ratings", "-", "--title", "1830"}, kClub).errors,
              HasSubstr("no game of 1830; it has: 1846, 18mex"));
}

TEST(Ratings, NameEveryFaultAndSkipOnlyOnRequest) {
  const std::string file =
      std::string(kClub) + "16.03.2025;1830;Ana;0;Di;0\n17.03.2025;1830;Di;5\n";
  const auto faults =
      AllOf(HasSubstr("-, line 4: Every score is 0."), HasSubstr("line 5: Only one"));
  const Finished refused = Railhead({"ratings", "-", "--json"}, file);
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_EQ(refused.output, "");
  EXPECT_THAT(refused.errors, AllOf(faults, HasSubstr("2 of 4 games"), HasSubstr("--skip-faulty")));

  const Finished skipped = Railhead({"ratings", "-", "--json", "--skip-faulty"}, file);
  EXPECT_EQ(skipped.exit_code, 0);
  EXPECT_EQ(skipped.output, Railhead({"ratings", "-", "--json"}, kClub).output);
  EXPECT_THAT(skipped.errors, faults);
  EXPECT_THAT(Railhead({"ratings", "absent.csv"}).errors, HasSubstr("absent.csv: cannot read it"));
}

TEST(Ratings, MatchTheReferenceSeason) {
  SKIP_WITHOUT_SHARED();
  std::map<std::string, Json> players;
  for (const Json& player :
       Json::parse(Railhead({"ratings", Shared("ratings/season.csv"), "--json"}).output)) {
    players[player["player"]] = player;
  }
  const auto rows = ReadRows(Shared("ratings/season-ratings.csv"), ',');
  ASSERT_EQ(players.size(), rows.size() - 1);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const Json& player = players.at(rows[row][0]);
    EXPECT_NEAR(player["mu"].get<double>(), std::stod(rows[row][1]), 1e-9);
    EXPECT_NEAR(player["sigma"].get<double>(), std::stod(rows[row][2]), 1e-9);
  }
}

TEST(Clean, PrintsAFileThatReadsBackTheSame) {
  const Finished run = Railhead({"clean", "-"}, std::string(kClub) + "16.03.2025;1846;A;5;B;5*\n");
  EXPECT_EQ(run.output,
            "game,date,title,player,net_worth,place\n"
            "1,2025-03-14,18MEX,Ana,6420,1\n1,2025-03-14,18MEX,Ben,985,2\n"
            "2,2025-03-15,1846,Ben,900,1\n2,2025-03-15,1846,'=Cy,800,2\n"
            "3,2025-03-16,1846,A,5,2\n3,2025-03-16,1846,B,5,1\n");
  EXPECT_THAT(run.errors,
              AllOf(StartsWith("3 games among 5 players, from 2025-03-14 to 2025-03-16."),
                    HasSubstr("title in \"Game\"")));
  EXPECT_EQ(Railhead({"clean", "-"}, run.output).output, run.output);
  EXPECT_THAT(Railhead({"clean", "-", "--check"}, kClub).output, StartsWith("2 games among 3"));
}

TEST(Clean, NeverGuessesADate) {
  const std::string file = "date,p1,s1,p2,s2\n04/06/2025,A,2,B,1\n";
  EXPECT_EQ(Railhead({"clean", "-"}, file).exit_code, 1);
  EXPECT_THAT(Railhead({"clean", "-", "--month-first", "--default-title", "1830"}, file).output,
              HasSubstr("1,2025-04-06,1830,A,2\n"));
  EXPECT_EQ(Railhead({"clean", "-", "--default-date", "4/6/2025"}, file).exit_code, 2);
}

TEST(Clean, GivesEachReferenceSampleItsCleanFile) {
  SKIP_WITHOUT_SHARED();
  for (const char* name :
       {"pairs.csv", "pairs-no-id.csv", "long-extras.csv", "long-places.tsv", "sheet.csv"}) {
    const std::filesystem::path sample = Shared("results") / name;
    EXPECT_EQ(Railhead({"clean", sample}).output,
              ReadWhole(std::filesystem::path(sample).replace_extension(".clean.csv")));
  }
}

}  // namespace
}  // namespace railhead::test
