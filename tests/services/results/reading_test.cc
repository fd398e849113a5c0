#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>

#include "services/results/player_name.h"
#include "tests/services/results/read_as.h"

namespace railhead::results {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

constexpr char kGame[] = "7 2025-09-13 1867: Ana=6204#1 Zoë=985#2";

std::string WithScore(const std::string& score) {
  return ReadAs("game;player;score\n1;Ana;" + score + "\n1;Ben;-9999999\n");
}

std::string WithDates(const std::vector<std::string>& dates, const ReadOptions& options = {}) {
  std::string file = "date;title;p1;s1;p2;s2\n";
  for (const std::string& date : dates) file += date + ";1830;Ana;2;Ben;1\n";
  const ResultsFile read = ReadResultsFile(file, options);
  if (!read.faults.empty()) return FaultText(read.faults.front());
  std::string days;
  for (const Result& game : read.games) days += (days.empty() ? "" : " ") + DayText(*game.date);
  return days;
}

TEST(Names, AreOneWhateverTheirCaseSpacingOrUnicodeForm) {
  EXPECT_EQ(NameKey(" ANA\u00A0 Lopez "), NameKey("ana lopez"));
  EXPECT_EQ(NameKey("JOSE\u0301"), NameKey("josé"));
  EXPECT_EQ(NameKey("STRAẞE"), NameKey("Strasse"));
  EXPECT_NE(NameKey("Jose"), NameKey("José"));
  EXPECT_NE(NameKey("Ana Lu"), NameKey("Analu"));
  EXPECT_EQ(TidyName("\u200B Ana \t López\u00A0"), "Ana López");
}

TEST(Names, AreShortPlainAndVisible) {
  EXPECT_EQ(NameFault(std::string(256, 'a')), std::nullopt);
  EXPECT_EQ(NameFault("Lolo 👩\u200D🔬"), std::nullopt);
  EXPECT_EQ(NameFault(std::string(257, 'a')), "is longer than 256 bytes");
  EXPECT_EQ(NameFault("\u200B "), "is empty");
  EXPECT_EQ(NameFault("Ana\x1B[0m"), "holds a control character");
  EXPECT_EQ(NameFault("Zo\xEB"), "is not valid UTF-8");
}

TEST(Reading, GivesOneGameHoweverItWasSaved) {
  const std::string files[] = {
      "game,date,title,player,net_worth\n7,2025-09-13,1867,Ana,6204\n7,2025-09-13,1867,Zoë,985\n",
      "game;date;title;player;net_worth\r7;13.09.2025;1867;Ana;6.204\r7;13.09.2025;1867;Zo\xEB;985",
      ("GAME_"
       "ID\tDATE\tGAME\tNAME\tSCORE\r\n7\t45913\t1867\tAna\t6204\r\n7\t45913\t1867\tZoë\t985\r\n"),
      ("\uFEFFsep=~\nNet Worth ($)~Player~Title~Date~Game "
       "#\n6204~Ana~1867~20250913~7\n985~Zoë~~~7\n"),
      ("Cup, 2025,,,\n\"Fill in, please\"\n,,,,\nGame, Date, Title, Name, Score, Notes\n-,-,,,$,\n"
       "7, 13 Sep 2025, 1867, \"Ana\", \"$6,204\", \"a \"\"long\"\"\ngame\"\n  \n"
       "7, 13 Sep 2025, 1867, Zoë , $985\nTotal,,,,7189\n1 game, 2 players\n"),
      (",game_id,date,title,player,cash,total_points,place\n"
       "0,7.0,2025-09-13 23:40:05,1867.0,Ana,1,6204.0,1.0\n"
       "1,7.0,2025-09-13 23:40:06,1867.0,Zoë,2,985.0,2.0"),
      "id,start,end,game,p1,s1,p2,s2,p3,s3\n7,2025-09-13T23:30-0700,,1867,Ana,6204,Zoë,985\n",
      "id,date,title,p1,s1,p2,s2,p3,s3\n7,2025-09-13,1867,Ana,6204,Zoë,985,,0\n",
      "id,date,title,p1,s1,p2,s2,p3,s3\n7,2025-09-13,1867,Ana,6204,Zoë,985,NA,NA\n",
      "id|date|title|name|score|name|score\n7|2025-09-13|1867|Ana|6204|Zoë|985\n",
      ("id,date,title,Player 1,Player 2,Player 1 Score,Score "
       "P2\n7,2025-09-13,1867,Ana,Zoë,6204,985\n"),
      "id,date,title,1st,Score,2nd,Score\n7,2025-09-13,1867,Ana,6204,Zoë,985\n",
      ("id,game,date,title,player,score\n1,7,2025-09-13,1867,Ana,6204\n2,7,2025-09-13,1867,Zoë,"
       "985\n"),
      "game,date,title,player,score\n7,2025-09-13,1867,Ana,6204\n,,,Zoë,985\n",
      "Spiel;Datum;Titel;Spieler;Punkte\n7;13.9.25;1867;Ana;6204\n7;13.9.25;1867;Zoë;985\n",
      ("game,date,title,player,score\n7,2025-09-13,1867,Ana,6204\n7,2025-09-13,1867,Zoë,985\n"
       "7,2025-09-13,1867,Total,7189\n"),
  };
  for (const std::string& file : files) EXPECT_EQ(ReadAs(file, {}), kGame) << file;
}

TEST(Reading, TakesUtf16WithOrWithoutAMark) {
  const std::u16string text =
      u"id\tdate\ttitle\tp1\ts1\tp2\ts2\n7\t2025-09-13\t1867\tAna\t6204\tZoë\t985";
  std::string little;
  std::string big;
  for (const char16_t unit : text) {
    little += {static_cast<char>(unit), '\0'};
    big += {'\0', static_cast<char>(unit)};
  }
  for (const std::string& file : {little, big, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
    EXPECT_EQ(ReadAs(file), kGame);
  }
}

TEST(Reading, TakesOtherEncodingsOnlyByName) {
  const std::string file = "p1,s1,p2,s2\n\xC8\xE2\xE0\xED,2,Ben,1\n";
  EXPECT_THAT(ReadAs(file), HasSubstr("refused, line 2: The text is neither Unicode nor"));
  ReadOptions options = kUndated;
  options.encoding = "windows-1251";
  EXPECT_EQ(ReadAs(file, options), "1: Иван=2#1 Ben=1#2");
  options.encoding = "morse";
  EXPECT_EQ(ReadAs(file, options), "refused, There is no encoding called \"morse\".");
}

TEST(Reading, KnowsHowAmountsAreWritten) {
  for (const char* score : {"1234", "1,234", "1.234", "1 234", "1\u00A0234", "1'234", "1’234",
                            "$1,234.00", "1.234,00 €", "£ 1234", "USD 1,234", "1234.0", "1234,0",
                            "1.234E+03", "１２３４", "+1234", "1.234,-", "L. 1.234"}) {
    EXPECT_EQ(WithScore(score), "1: Ana=1234#1 Ben=-9999999#2") << score;
  }
  for (const char* score :
       {"-350", "−350", "($350)", "$(350)", "-$350", "$-350", "350-", "'-350"}) {
    EXPECT_EQ(WithScore(score), "1: Ana=-350#1 Ben=-9999999#2") << score;
  }
  for (const char* score :
       {"1,23,4", "12 34", "about 5", "5k", "inf", "#DIV/0!", "1-2", "--5", "$"}) {
    EXPECT_THAT(WithScore(score), HasSubstr("is not a number")) << score;
  }
  EXPECT_THAT(WithScore("6.42"), HasSubstr("is not a whole number"));
  EXPECT_THAT(WithScore("1000000000"), HasSubstr("Ana=1000000000#1"));
  EXPECT_THAT(WithScore("1000000001"), HasSubstr("is past the limit"));
}

TEST(Reading, TakesAMarkForDecimalWhereTheFileDoes) {
  EXPECT_EQ(ReadAs("p1,s1,p2,s2,p3,s3\nAna,7425.000,Ben,985.000,Cy,1200.000"),
            "1: Ana=7425#1 Ben=985#3 Cy=1200#2");
}

TEST(Reading, KnowsHowDatesAreWritten) {
  for (const char* date :
       {"2025-09-13", "2025/9/13", "2025-09-13T23:30:00.5-07:00", "2025-09-13T00:10Z", "13/09/2025",
        "9/13/2025 7:30 PM", "9/13/25", "13.09.2025", "13-Sep-25", "September 13th, 2025",
        "Sat, 13 Sept 2025 7pm", "13. September 2025", "13 de septiembre de 2025", "2025年9月13日",
        "45913", "45913.9", "45913,9", "20250913"}) {
    EXPECT_EQ(WithDates({date}), "2025-09-13") << date;
  }
  for (const char* date : {"2025-02-30", "13 Sep", "2025", "1757721600", "soon", "13/13/2025"}) {
    EXPECT_THAT(WithDates({date}), HasSubstr("is not a date")) << date;
  }
}

TEST(Reading, SettlesTheOrderOfDayAndMonthForTheWholeFile) {
  EXPECT_EQ(WithDates({"04/06/2025", "04/27/2025"}), "2025-04-06 2025-04-27");
  EXPECT_EQ(WithDates({"04/06/2025", "27/06/2025"}), "2025-06-04 2025-06-27");
  EXPECT_EQ(WithDates({"04.06.2025"}), "2025-06-04");
  EXPECT_EQ(WithDates({"04/04/2025"}), "2025-04-04");
  EXPECT_THAT(WithDates({"04/06/2025"}), HasSubstr("could have its day or its month first"));
  EXPECT_THAT(WithDates({"27/04/2025", "04/27/2025"}),
              HasSubstr("line 3: The date \"04/27/2025\""));
  EXPECT_EQ(WithDates({"25/09/13"}), "2013-09-25");
  EXPECT_THAT(WithDates({"25-04-26"}), HasSubstr("could begin or end with its year"));
  EXPECT_EQ(WithDates({"04/06/2025"}, {.date_order = DateOrder::kDayFirst}), "2025-06-04");
  EXPECT_EQ(WithDates({"04/06/2025"}, {.date_order = DateOrder::kMonthFirst}), "2025-04-06");
  EXPECT_EQ(WithDates({"04/27/2025"}, {.date_order = DateOrder::kDayFirst}),
            "line 2: \"04/27/2025\" is no date with its day first.");
}

TEST(Reading, DropsOpenDatesWhereOnlyTheirOrderIsWanted) {
  const std::string file = "date,p1,s1,p2,s2\n01/03/2025,Ana,1,Ben,2\n";
  EXPECT_EQ(ReadAs(file + "01/02/2025,Ana,4,Ben,3\n"), "1: Ana=4#1 Ben=3#2\n2: Ana=1#2 Ben=2#1");
  EXPECT_THAT(ReadAs(file + "02/02/2025,Ana,4,Ben,3\n"), HasSubstr("refused"));
}

TEST(Reading, GivesTiedPlayersTheBetterPlaceHoweverTiesAreWritten) {
  const std::vector<std::vector<std::string>> tables = {{"1", "2", "2", "4"},
                                                        {"0", "1", "1", "2"},
                                                        {"1", "2.5", "2.5", "4"},
                                                        {"1", "3", "3", "4"},
                                                        {"1st", "T2", "=2", "4."}};
  for (const auto& places : tables) {
    EXPECT_EQ(ReadAs("game,name,rank\n1,A," + places[0] + "\n1,B," + places[1] + "\n1,C," +
                     places[2] + "\n1,D," + places[3]),
              "1: A#1 B#2 C#2 D#4");
  }
  EXPECT_EQ(ReadAs("1st,2nd,3rd,4th\nAna,Ben,Cy"), "1: Ana#1 Ben#2 Cy#3");
}

TEST(Reading, BreaksATieByAStarOrAPlace) {
  EXPECT_EQ(ReadAs("p1,s1,p2,s2,p3,s3\nA,50,B,50,C,0"), "1: A=50#1 B=50#1 C=0#3");
  EXPECT_EQ(ReadAs("p1,s1,p2,s2,p3,s3\nA,50,B,50*,C,60"), "1: A=50#3 B=50#2 C=60#1");
  EXPECT_EQ(ReadAs("game,player,score,place\n1,A,50,2\n1,B,50,1"), "1: A=50#2 B=50#1");
}

TEST(Reading, TakesNoLeaguePointsOrCashForNetWorth) {
  EXPECT_EQ(ReadAs("game,player,place,points\n1,A,1,10\n1,B,2,6"), "1: A#1 B#2");
  EXPECT_EQ(ReadAs("game,player,place,points\n1,A,1,900\n1,B,2,600"), "1: A=900#1 B=600#2");
  EXPECT_EQ(ReadAs("game,player,points,cash,score\n1,A,10,1,9\n1,B,6,2,8"), "1: A=9#1 B=8#2");
  EXPECT_EQ(ReadAs("game,player,net_worth,place\n1,A,,2\n1,B,,1"), "1: A#2 B#1");
}

TEST(Reading, CountsSeatsFromWhereTheFileDoes) {
  EXPECT_EQ(ReadAs("game,seat,player,score\n1,2,A,5\n1,1,B,6"), "1: A=5#2@2 B=6#1@1");
  EXPECT_EQ(ReadAs("game,seat,player,score\n1,1,A,5\n1,0,B,6"), "1: A=5#2@2 B=6#1@1");
  EXPECT_EQ(ReadAs("game,seat,player,score\n1,,A,5\n1,1,B,6"), "1: A=5#2 B=6#1");
}

TEST(Reading, TellsAGameColumnOfTitlesFromOneOfIds) {
  EXPECT_EQ(ReadAs("game,player,score\n18Chesapeake,A,2\n18Chesapeake,B,1\n1830,A,3\n1830,B,4"),
            "1 18Chesapeake: A=2#1 B=1#2\n2 1830: A=3#2 B=4#1");
  EXPECT_EQ(ReadAs("game,player,score\nG9,A,2\nG9,B,1"), "G9: A=2#1 B=1#2");
}

TEST(Reading, PartsGamesWithoutIds) {
  const std::string two = "1: A=2#1 B=1#2\n2: C=3#2 D=4#1";
  EXPECT_EQ(ReadAs("player,score\nA,2\nB,1\n\nC,3\nD,4"), two);
  EXPECT_EQ(ReadAs("player,score\nA,2\nB,1\nPLAYER,SCORE\nC,3\nD,4"), two);
  EXPECT_EQ(ReadAs("round,table,player,score\n1,1,A,2\n1,2,C,3\n1,1,B,1\n1,2,D,4"), two);
  EXPECT_EQ(ReadAs("seat,player,score\n1,A,2\n2,B,1\n1,C,3\n2,D,4"),
            "1: A=2#1@1 B=1#2@2\n2: C=3#2@1 D=4#1@2");
  // Games change without a blank row here, so a blank row parts none.
  EXPECT_EQ(ReadAs("title,player,score\n1830,A,2\n\n1830,B,1\n1846,C,3\n1846,D,4"),
            "1 1830: A=2#1 B=1#2\n2 1846: C=3#2 D=4#1");
}

TEST(Reading, SortsByDateAndSpellsAsFirstSeen) {
  const ReadOptions options = {.known_titles = {"18MEX"}};
  EXPECT_EQ(ReadAs("game,date,title,player,score\n"
                   "3,2025-03-02,18Neb,ana,1\n2,2025-03-01,18mex,ANA,2\n1,2025-03-01,18NEB,Ana,3\n"
                   "1,2025-03-01,18neb,Ben,4\n2,2025-03-01,18Mex,ben,5\n3,2025-03-02,18Neb,BEN,6\n",
                   options),
            "2 2025-03-01 18MEX: ana=2#2 Ben=5#1\n1 2025-03-01 18Neb: ana=3#2 Ben=4#1\n"
            "3 2025-03-02 18Neb: ana=1#2 Ben=6#1");
}

TEST(Reading, FillsInADefaultTitleAndDateOrAsksForThem) {
  const std::string file = "game,player,score\n1,A,2\n1,B,1";
  EXPECT_THAT(ReadAs(file, {}), HasSubstr("refused, line 1: No column gives the games' title and"));
  EXPECT_EQ(
      ReadAs(file, {.title = "18mex", .date = ParseDay("2024-02-29"), .known_titles = {"18MEX"}}),
      "1 2024-02-29 18MEX: A=2#1 B=1#2");
  EXPECT_EQ(ParseDay("2025-02-29"), std::nullopt);
}

TEST(Reading, KeepsQuotesAndFormulasAsText) {
  EXPECT_EQ(ReadAs("p1,s1,p2,s2,p3,s3\n'=SUM(A1),3,\"Doc\" Day,2,'t Hart,1"),
            "1: =SUM(A1)=3#1 \"Doc\" Day=2#2 't Hart=1#3");
}

std::vector<std::string> Identities(const std::string& file) {
  std::vector<std::string> identities;
  for (const Result& game : ReadResultsFile(file).games) identities.push_back(game.identity);
  return identities;
}

TEST(Identity, SurvivesSavingAndAppendingAndKeepsEqualGamesApart) {
  const std::string row = "2025-03-14,1830,Ana,6420,Ben,900\n";
  const std::string file = "date,title,p1,s1,p2,s2\n" + row + row;
  const std::vector<std::string> twins = Identities(file);
  ASSERT_EQ(twins.size(), 2);
  EXPECT_NE(twins[0], twins[1]);
  EXPECT_EQ(Identities("Game;Title;Date;Name;Score\n8;1830;14.03.2025;BEN;900\n"
                       "8;1830;14.03.2025;ana;6.420\n"),
            std::vector{twins[0]});
  EXPECT_THAT(Identities(file + "2025-03-01,1830,Cy,1,Ben,2\n" + row),
              testing::IsSupersetOf(twins));
  for (const char* other :
       {"2025-03-15,1830,Ana,6420,Ben,900", "2025-03-14,1846,Ana,6420,Ben,900",
        "2025-03-14,1830,Ana,6420,Ben,901", "2025-03-14,1830,Ana,6420,Cy,900"}) {
    EXPECT_NE(Identities("date,title,p1,s1,p2,s2\n"s + other).at(0), twins[0]) << other;
  }
}

// Stored games are found by it. The value is from sha256sum.
TEST(Identity, NeverChanges) {
  EXPECT_EQ(Identities("date,title,p1,s1,p2,s2\n2025-03-14,1830,Ben,900,Ana,6420").at(0),
            "f31e7f0df4ef3a31e1aa54c227cf1caf");
}

TEST(Reading, GivesOnlySoundGamesWhateverBytesAreDamaged) {
  const std::string files[] = {
      "game,date,title,seat,player,score,place\n1,2025-01-31,1830,1,Ana,\"$6,204\",1\n"
      "1,2025-01-31,1830,2,Zoë,985,2\n\n2,1 Feb 2025,1846,1,Ana,5,2\n2,1 Feb 2025,1846,2,Cy,7,1\n",
      "Date;Game;p1;s1;p2;s2;p3;s3\n31/01/2025;1830;Ana;6.420;Ben;-350\n1/2/"
      "25;1846;A;1;B;2;C;3*\n"};
  constexpr std::string_view kBytes = ",;\t\"'\r\n -.:/019aE*$(\xC3\xFF";
  std::mt19937 random(1);
  int games = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string file = files[trial % 2];
    for (int edit = 0; edit < 3; ++edit) {
      file.replace(random() % file.size(), random() % 4, random() % 2,
                   kBytes[random() % kBytes.size()]);
    }
    const ResultsFile read = ReadResultsFile(file);
    ASSERT_EQ(read.faults.empty(), !read.refused && read.faulty_games == 0) << file;
    ASSERT_FALSE(read.faults.empty() && read.games.empty()) << file;
    for (const Result& game : read.games) {
      std::set<std::string> players;
      for (const Finisher& finisher : game.finishers) {
        ASSERT_EQ(NameFault(finisher.player), std::nullopt) << file;
        ASSERT_TRUE(players.insert(NameKey(finisher.player)).second) << file;
      }
      ASSERT_GE(players.size(), 2) << file;
      ASSERT_EQ(std::ranges::min(game.finishers, {}, &Finisher::place).place, 1) << file;
      ASSERT_TRUE(game.date && !game.title.empty()) << file;
      ++games;
    }
  }
  EXPECT_GT(games, 500);
}

}  // namespace
}  // namespace railhead::results
