#include <gmock/gmock.h>

#include "tests/services/results/read_as.h"

namespace railhead::results {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Case {
  std::string file;
  std::string outcome;  // how ReadAs begins, so no game comes before a fault unless it is here
};

void ExpectOutcomes(const std::vector<Case>& cases) {
  for (const Case& each : cases)
    EXPECT_THAT(ReadAs(each.file), StartsWith(each.outcome)) << each.file;
}

TEST(Faults, OfATournamentComeAllAtOnceBesideItsSoundGames) {
  const std::string file = R"(id,date,game,p1,s1,p2,s2,p3,s3
a,2025-03-14,1830,Ana,3,Ben,2,Cy,0
b,2025-03-14,1830,Ana,,Ben,,Cy,
c,2025-03-14,1830,Ana,3,Ben,2,ana,1
d,2025-03-14,1830,Ana,3,Ben,2
d,2025-03-14,1846,Cy,3,Di,2
e,2025-03-14,1830,Ana-2400,Ben,2,Cy,1
f,2025-03-14,1830,Ana,0,Ben,0
g,2025-03-14,1830,Ana,3
h,2025-03-14,1830,Ana & Ben,3,Cy & Di,2
i,2025-03-41,1830,Ana,3,Ben,
j,2025-03-14,1830,Ana,3,Ben,4
)";
  EXPECT_EQ(ReadAs(file), R"(a 2025-03-14 1830: Ana=3#1 Ben=2#2 Cy=0#3
j 2025-03-14 1830: Ana=3#2 Ben=4#1
line 3: Players are named, but there are no scores or places.
line 4: "Ana" is in this game twice.
line 6: The id "d" is also on another game, on line 5.
line 7: The score of "Ana-2400", "Ben", is not a number. Is a cell or a separator missing?
line 8: Every score is 0.
line 9: Only one player, "Ana", is recorded in this game.
line 10: The game has teams in place of players, such as "Ana & Ben".
line 11: "2025-03-41" is not a date. Write it as 2025-12-31.
line 11: "Ben" has no score. Is a cell or a separator missing?)");
  EXPECT_EQ(ReadResultsFile(file).faulty_games, 9);
}

TEST(Faults, CountLinesAsAnEditorDoes) {
  EXPECT_THAT(ReadAs("Cup\r\n\r\ngame,player,score,notes\r\n1,A,2,\"two\r\nlines\"\r\n1,B,x\r\n"),
              StartsWith("line 6: The score of \"B\""));
}

TEST(Faults, ShowRowsThatMayBeTwoGames) {
  ExpectOutcomes({
      {"game,date,player,score\n1,2025-01-01,A,2\n1,2025-01-01,B,1\n1,2025-01-02,C,2",
       "line 4: The game \"1\" that begins on line 2 has another date"},
      {"game,title,player,score\n1,1830,A,2\n1,1846,B,1", "line 3: The game \"1\" that begins"},
      {"game,player,score\n1,A,2\n1,B,1\n2,A,2\n2,B,1\n1,C,2\n1,D,1",
       "2: A=2#1 B=1#2\nline 6: The id \"1\" is also on another game, on line 2."},
      {"player,score\nA,1\nB,2\nC,3\nD,4\nE,5\nF,6\nG,7", "line 2: 7 players share this date and"},
      {"player,place\nA,1\nB,2\nC,1\nD,2", "line 2: The places 1, 1, 2, 2 may be two games'."},
      {"player,score\nA,1\nB,2\nA,3",
       "line 4: \"A\" is in this game twice. If these are two games"},
  });
}

TEST(Faults, ShowAGameThatLacksARow) {
  ExpectOutcomes({
      {"game,player,place\n1,A,1\n1,B,2\n1,C,4", "line 2: The places 1, 2, 4 are no order of 3"},
      {"game,seat,player,score\n1,1,A,5\n1,3,B,4",
       "line 2: None of the game's 2 players has seat 2"},
      {"game,num_players,player,score\n1,3,A,5\n1,3,B,4", "line 2: The game is said to have 3"},
      {"game,player,score\n1,A,3\n1,B,2\n,C,1\n2,D,2\n2,E,1", "line 4: The row has no game id"},
      {"game,player,score\n1,A,3\n11,B,2\n1,C,1", "line 3: Only one player"},
      {"title,player,score\n1830,A,3\n1830,B,2\n,C,1", "line 4: Only one player"},
      {"game,player,score\n1,A,3\n1,B,2\n1,,1", "line 4: The result \"1\" has no player."},
      {"game,seat,player,score\n1,1,A,3\n1,2,B,2\n1,3", "line 4: The row ends before its player."},
      {"game,player,score\n1,A,3\n1,B,2\n1;C;1", "line 4: The row is all in one cell."},
  });
}

TEST(Faults, ShowCellsThatMoved) {
  ExpectOutcomes({
      {"game,player,score\n1,A,$6,204\n1,B,985", "line 2: The score \"$6\" seems to go on"},
      {"game,player,score,notes\n1,A,6,204,\n1,B,985,", "line 2: The score \"6\" seems to go on"},
      {"p1,s1,p2,s2\nA,3,B,2,C,1", "line 2: Column 5 has no heading but holds \"C\""},
      {"p1,s1,p2,s2,,\nA,3,B,2,C,1", "line 2: Column 6 has no heading but holds \"1\""},
      {"p1,s1,p2,s2,plyer3,s3\nA,3,B,2,C,1", "line 2: The result \"1\" has no player."},
      {"p1,s1,p2,s2\n\"A,3,B,2\nC,2,D,1\n\"E\",5,F,4",
       "1: C=2#1 D=1#2\n2: E=5#1 F=4#2\nline 2: A quotation mark opens a cell"},
  });
}

TEST(Faults, ShowCellsThatCannotBeRight) {
  ExpectOutcomes({
      {"game,player,score,place\n1,A,5,2\n1,B,4,1", "line 2: \"A\" has a higher score than \"B\""},
      {"game,seat,player,score\n1,1,A,5\n1,two,B,4", "line 2: None of the game's 2 players has"},
      {"game,player,place\n1,A,1\n1,B,DNF",
       "line 3: The place of \"B\", \"DNF\", is not a number."},
      {"game,player,score\n1,#REF!,5\n1,B,4",
       "line 2: The name \"#REF!\" is a spreadsheet's error."},
      {"game,player,score\n1,A\x1B[0m,5\n1,B,4", "line 2: The name \"A?[0m\" holds a control"},
      {"date,p1,s1,p2,s2\n2025-01-01,A,2,B,1\n,A,2,B,1",
       "1 2025-01-01: A=2#1 B=1#2\nline 3: The game has no date."},
  });
}

TEST(Refusals, NameWhatIsWrongWithTheWholeFile) {
  ExpectOutcomes({
      {" \r\n", "refused, The file is empty."},
      {"id,date,p1,s1,p2,s2\n,,,\n", "refused, line 1: The file has a header and no games."},
      {"game,player,score\n", "refused, line 1: The file has a header and no games."},
      {"game,player,cash,shares,\n1,A,1,2,3",
       "refused, line 1: The header has no column of scores"},
      {"game,player,money,\n1,A,1,9\n1,B,2,3",
       "refused, line 1: Column 4 has numbers and no heading"},
      {"date,team,score\n2025-01-01,Reds,3", "refused, line 1: The file has teams in place of"},
      {"date,title,winner\n2025-01-01,1830,A",
       "refused, line 1: The header has no column of players"},
      {"game,player,score,score\n1,A,1,2", "refused, line 1: Two columns are headed \"score\"."},
      {"player,score,player.1,score.1,player.2,score.2\nA,1,B,2,C,3",
       "refused, line 1: Beside its"},
      {"player,score,player.1,score.1\nA,1,B,2\nC,3,D,4", "refused, line 1: Beside its"},
      {"winner,s1,p2,s2,p3,s3\nA,3,B,2,C,1", "refused, line 1: The numbered players begin at 2."},
      {"game,player,score\n1,A,2\n1,B,1\nplayer,game,place\nA,2,1",
       "refused, line 4: This header has"},
      {"2025-01-01 : Ana 30, Ben 20\n", "refused, No header was found"},
      {"Ana 30\nBen 20\n\nCy 4\nDi 5\n", "refused, No header was found"},
      {"PK\x03\x04....", "refused, This is a workbook"},
      {"p1,s1,p2,s2\nZoë,2,B,1\nZo\xEB,2,B,1", "refused, line 3: The file mixes UTF-8"},
  });
}

TEST(Refusals, OfListsInOneCellLeaveNoGame) {
  const ResultsFile file = ReadResultsFile("date|players|rank\n2025-01-01|A;B|1;2\n", kUndated);
  EXPECT_TRUE(file.games.empty());
  EXPECT_FALSE(file.faults.empty());
}

TEST(Limits, AreMetExactly) {
  std::string table = "game,player,score\n";
  for (int player = 1; player <= 20; ++player) table += "1,P" + std::to_string(player) + ",5\n";
  EXPECT_EQ(ReadResultsFile(table, kUndated).games.size(), 1);
  EXPECT_EQ(ReadAs(table + "1,P21,5"), "line 2: The game has 21 players; the limit is 20.");

  const std::string game = "p1,s1,p2,s2\nA,2,B,1";
  EXPECT_EQ(ReadAs(game + std::string(20'000, ',')), "1: A=2#1 B=1#2");
  EXPECT_EQ(ReadAs(game + std::string(1021, ',') + "x"),
            "line 2: The row has more than 1024 cells.");
  EXPECT_EQ(ReadAs(game + std::string(kMaxFileLines - 1, '\n')), "1: A=2#1 B=1#2");
  EXPECT_THAT(ReadAs(game + std::string(kMaxFileLines, '\n')),
              HasSubstr("more than 1000000 lines"));
  EXPECT_THAT(ReadAs(std::string(kMaxFileBytes + 1, 'a')), HasSubstr("larger than 64 MiB"));
}

}  // namespace
}  // namespace railhead::results
