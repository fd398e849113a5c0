// Which rows of a file are one game.

#include <gmock/gmock.h>

#include "tests/services/results/read_as.h"

namespace railhead::results {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// "ID:PLAYERS" for each game, and "!LINE" for each fault.
std::string Tables(const std::string& bytes) {
  const ResultsFile file = ReadResultsFile(bytes, kUndated);
  std::string text;
  for (const Result& game : file.games) {
    text += ' ' + game.id + ':';
    for (const Finisher& finisher : game.finishers) text += finisher.player;
  }
  for (const Fault& fault : file.faults) text += " !" + std::to_string(fault.line);
  return text.substr(1);
}

// A row for each letter, with these cells before its player and score.
std::string Rows(const std::string& cells, std::string_view players) {
  std::string rows;
  for (const char player : players)
    rows += cells + ',' + player + ',' + std::to_string(player) + '\n';
  return rows;
}

TEST(Grouping, GivesGamesThatShareANumberIdsOfTheirOwn) {
  for (const std::string column : {"round", "table", "division", "Group", "pool"}) {
    EXPECT_EQ(Tables(column + ",game,player,score\n" + Rows("X,1", "ABC") + Rows("Y,1", "DEF") +
                     Rows("Y,2", "AB")),
              "x/1:ABC y/1:DEF 2:AB")
        << column;
  }
  EXPECT_EQ(Tables("round,game,player,score\n1,1,A,2\n,,B,1\n2,1,A,2\n,,C,1"), "1/1:AB 2/1:AC");
  EXPECT_EQ(Tables("division,round,game,player,score\nX,1,1,A,2\n,,1,B,1\n,2,1,A,2\n,,1,C,1"),
            "x/1/1:AB x/2/1:AC");
}

TEST(Grouping, PartsDivisionsWithoutIds) {
  EXPECT_EQ(Tables("division,date,player,score\n" + Rows("X,2025-01-01", "ABC") +
                   Rows("Y,2025-01-01", "DEF")),
            "1:ABC 2:DEF");
}

TEST(Grouping, LeavesOutAGameWhoseRowStraysToAnotherDivision) {
  EXPECT_EQ(Tables("division,game,player,score\n" + Rows("X,1", "AB") + Rows("Y,1", "C")), "!4");
}

TEST(Grouping, PartsTheTablesBelowAMergedDate) {
  const std::string day =
      "date,title,player,score\n2025-01-01,1830,A,1\n" + Rows(",", "BC") + "\n" + Rows(",", "DEF");
  const std::string next = "2025-01-02,1846,A,1\n,,B,2\n";
  EXPECT_EQ(Tables(day + "\n" + next), "1:ABC 2:DEF 3:AB");
  EXPECT_THAT(ReadAs(day + "\n" + next), HasSubstr("2 2025-01-01 1830: D"));
  EXPECT_EQ(Tables(day + "\n,,G,7\n\n2025-01-02,1846,A,1\n\n,,B,2\n,,C,3"), "1:ABC 2:DEFG 3:ABC");
  // No gap parts the days here, so this one may mean nothing.
  EXPECT_EQ(Tables(day + next), "1:AB !6");
  EXPECT_EQ(Tables(day + Rows(",", "G") + next), "1:AB !2");
  EXPECT_EQ(Tables("date,table,player,score\n2025-01-01,1,A,1\n,,B,2\n,2,C,1\n,,D,2"), "1:AB 2:CD");
}

TEST(Grouping, SuspectsOneIdOnTwoAdjacentGames) {
  const std::string header = "game,player,score\n";
  EXPECT_THAT(ReadAs(header + Rows("1", "ABCDEFGH") + Rows("2", "AB")),
              HasSubstr("line 2: 8 players share the id \"1\"."));
  EXPECT_THAT(ReadAs("game,player,place\n1,A,1\n1,B,2\n1,C,3\n1,D,1\n1,E,2\n1,F,3"),
              StartsWith("line 2: The places 1, 1, 2, 2, 3, 3 may be two games'."));

  EXPECT_EQ(Tables("game,player,place\n1,A,1\n1,B,1\n1,C,2\n1,D,3\n1,E,4\n1,F,5"), "1:ABCDEF");
  EXPECT_EQ(Tables(header + Rows("1", "ABCDEFG") + Rows("2", "AB")), "1:ABCDEFG 2:AB");
  EXPECT_EQ(Tables(header + Rows("1", "ABCDEFGH")), "1:ABCDEFGH");
  EXPECT_EQ(Tables("game,num_players,player,score\n" + Rows("1,8", "ABCDEFGH") + Rows("2,2", "AB")),
            "1:ABCDEFGH 2:AB");
}

TEST(Grouping, GoesByTheMomentAndNotByHowItIsWritten) {
  const auto stamped = [](const std::string& first, const std::string& second) {
    return Tables("date,player,score\n" + Rows(first, "AB") + Rows(second, "CD"));
  };
  EXPECT_EQ(stamped("2025-01-01 22:00:58", "2025-01-01 22:00:59"), "1:ABCD");
  EXPECT_EQ(stamped("2025-01-01T23:59:59Z", "2025-01-02T00:00:00Z"), "1:ABCD");
  EXPECT_EQ(stamped("1/13/2025 12:59 PM", "1/13/2025 1:00 PM"), "1:ABCD");
  EXPECT_EQ(stamped("45913.5", "45913.50001"), "1:ABCD");
  EXPECT_EQ(stamped("2025-01-13", "13/01/2025"), "1:ABCD");

  EXPECT_EQ(stamped("2025-01-01 10:00", "2025-01-01 10:02"), "1:AB 2:CD");
  EXPECT_EQ(stamped("1/13/2025 9am", "1/13/2025 9pm"), "1:AB 2:CD");
  EXPECT_EQ(stamped("45913.4", "45913.8"), "1:AB 2:CD");
  EXPECT_EQ(Tables("date,player,score\n" + Rows("2025-01-01 10:00", "ABC") +
                   Rows("2025-01-01 10:01", "DEF")),
            "1:ABC 2:DEF");
}

}  // namespace
}  // namespace railhead::results
