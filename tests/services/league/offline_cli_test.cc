#include <gmock/gmock.h>

#include "tests/support/child_process.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr char kResults[] = R"(game,date,title,seat,player,net_worth
1,2026-01-10,1830,1,Ana,5000
1,2026-01-10,1830,2,Ben,4000
1,2026-01-10,1830,3,Cy,4000
1,2026-01-10,1830,4,=Di,1000
2,2026-01-17,18MEX,1,Ben,2000
2,2026-01-17,18MEX,2,ana,1000
2,2026-01-17,18MEX,3,Cy,800
2,2026-01-17,18MEX,4,=Di,400
2,2026-01-17,18MEX,5,Ed,-100
)";

Finished League(std::vector<std::string> arguments, const std::string& input = kResults) {
  arguments.insert(arguments.begin(), {CLI_PROGRAM, "league"});
  return RunToEnd({.arguments = arguments, .input = input});
}

std::string WithoutBlanks(std::string text) {
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

TEST(FileStandings, PrintPlayerPointsAndGamesAsJson) {
  const ScratchDirectory files;
  const Finished run =
      League({"standings", files.Write("games.csv", kResults), "--points", "10,6,3,1", "--json"});
  EXPECT_EQ(run.exit_code, 0) << run.errors;
  EXPECT_EQ(WithoutBlanks(run.output),
            R"([{"player":"Ana","points":16,"games":2},{"player":"Ben","points":14.5,"games":2},)"
            R"({"player":"Cy","points":7.5,"games":2},{"player":"=Di","points":2,"games":2},)"
            R"({"player":"Ed","points":0,"games":1}])");
}

TEST(FileStandings, SayWhereTheListOfPointsIsTooShort) {
  EXPECT_THAT(League({"standings", "-"}).output,
              HasSubstr("Games of more than 4 players, where later places score 0: 1."));
  EXPECT_THAT(
      League({"standings", "--points", "10,6,3,1", "--points", "9,7,5,3,2", "-", "--csv"}).output,
      HasSubstr("5,Ed,2,1,0,"));
}

TEST(FileStandings, ScoreSharesAndKeepFormulasText) {
  const std::string table = League({"standings", "-", "--share", "--csv"}).output;
  EXPECT_THAT(table, HasSubstr("1,Ben,180,2,1,"));
  EXPECT_THAT(table, HasSubstr("4,'=Di,40,2,0,"));
}

TEST(FileStandings, FollowTheTieBreaksGiven) {
  const auto table = [](const std::string& chain) {
    return League({"standings", "-", "--points", "1,0", "--tie-breaks", chain, "--csv"}).output;
  };
  EXPECT_THAT(table("wins"), HasSubstr("1,Ben,1,2,1,"));
  EXPECT_THAT(table("wins,share"), HasSubstr("2,Ana,1,2,1,tie-break: share 75.00%"));
}

TEST(FileStandings, NameWhatIsWrong) {
  const auto failure = [](const std::vector<std::string>& arguments, const std::string& input) {
    const Finished run = League(arguments, input);
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_EQ(run.output, "");
    return run.errors;
  };
  EXPECT_THAT(failure({"standings", "-", "--points", "10,six"}, kResults), HasSubstr("10,six"));
  EXPECT_THAT(failure({"standings", "-", "--points", "nan"}, kResults), HasSubstr("numbers from"));
  EXPECT_THAT(failure({"standings", "-", "--tie-breaks", "luck"}, kResults),
              HasSubstr("best-places"));
  EXPECT_THAT(failure({"standings", "missing.csv"}, ""), HasSubstr("missing.csv"));
  EXPECT_THAT(failure({"standings", "-"}, kResults + std::string("2,2026-01-17,18MEX,6,Ben,5\n")),
              HasSubstr("line 11"));
}

TEST(OfflineSchedule, ListsTheTablesAndStatesTheirBalance) {
  EXPECT_THAT(League({"schedule", "7"}).output,
              HasSubstr("7 tables of 4 in 7 rounds. Each player has 4 games, meets each other "
                        "player twice, and has each seat once."));
  const std::string table =
      League({"schedule", "Ana,Ben,Cy", "Di", "--table-size", "2", "--games", "3", "--csv"}).output;
  EXPECT_THAT(table, HasSubstr("table,round,seat_1,seat_2"));
  EXPECT_THAT(table, HasSubstr("\n6,3,"));
  EXPECT_THAT(League({"schedule", "Ana,Ben,ANA"}).errors,
              StartsWith("railhead: ANA is named twice"));
}

}  // namespace
}  // namespace railhead::test
