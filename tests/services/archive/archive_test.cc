// What enters the archive, and how it is amended and rebuilt.

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <fmt/core.h>

#include <future>
#include <random>
#include <set>
#include <span>

#include "engine/titles/registry.h"
#include "services/results/import_limit.h"
#include "services/runtime/migrations.h"
#include "services/statistics/replay.h"
#include "tests/services/archive/archive_fixture.h"

namespace railhead::statistics {
std::span<const runtime::Migration> Migrations();
}

namespace railhead::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

const std::string kFirst = Game("1", "2026-01-10", "18mex", "Ana 5000, Ben 4000, Cy 3000");
const std::string kSecond = Game("2", "2026-01-20", "1830", "ben 900, Dee 700, ANA 700");
const std::string kTwoGames = kHeader + kFirst + kSecond;

std::string Counts(const v1::ImportResultsResponse& import) {
  return fmt::format("{}: {} new, {} known, {} faulty", import.stored() ? "stored" : "not stored",
                     import.new_games(), import.known_games(), import.faulty_games());
}

class Importing : public ArchiveFixture {};

TEST_F(Importing, ResultsOfAnyTitleJoinTheHistory) {
  const auto import = Import(kTwoGames, "");
  EXPECT_EQ(Counts(import), "stored: 2 new, 0 known, 0 faulty");
  EXPECT_EQ(import.new_players(), 4);
  Record(Logged("hosted", {" ana", "Eve", "Fay"}, 15));

  EXPECT_THAT(Keys(), ElementsAre("csv:2", "hosted", "csv:1"));
  EXPECT_THAT(Keys("player: 'ANA' title: '18Mex'"), ElementsAre("hosted", "csv:1"));
  EXPECT_EQ(Scores(Result("csv:2")), "Ben 900 (1), Dee 700 (2), Ana 700 (2)");
  EXPECT_EQ(Result("csv:1").title(), "18MEX");
  EXPECT_EQ(Result("csv:1").origin(), v1::GAME_ORIGIN_REPORTED);
  EXPECT_FALSE(Result("csv:1").rated());
  const auto record = history_.Call(&HistoryRpc::GetPlayerRecord, "player: 'ana '");
  EXPECT_EQ(record.player(), "Ana");
  EXPECT_EQ(record.overall().games(), 3);
}

TEST_F(Importing, DryRunAndRepeatChangeNothing) {
  const auto empty = Dump();
  EXPECT_EQ(Counts(Import(kTwoGames, "dry_run: true")), "not stored: 2 new, 0 known, 0 faulty");
  EXPECT_EQ(Dump(), empty);
  Import(kTwoGames);
  const auto once = Dump();
  EXPECT_EQ(Counts(Import(kTwoGames)), "stored: 0 new, 2 known, 0 faulty");
  EXPECT_EQ(Counts(Import(kHeader + kSecond + kFirst, "source: 'copy'")),
            "stored: 0 new, 2 known, 0 faulty");
  EXPECT_EQ(Dump(), once);
}

TEST_F(Importing, FaultsComeAllAtOnceAndStopTheFileUnlessSkipped) {
  Import(kHeader + kFirst);
  ASSERT_EQ(Merge("Cy", "Cyril"), "OK");
  const auto before = Dump();
  const std::string file = kHeader +
                           Game("1", "2026-01-10", "18MEX", "Ana 5000, Ben 4000, Cy 3001") +
                           Game("3", "2026-01-03", "1830", "Eve 100, eve 200") +
                           Game("4", "2026-01-02", "1830", "Cy 100, Cyril 200") + kSecond;
  const auto refused = Import(file);
  EXPECT_EQ(Counts(refused), "not stored: 1 new, 0 known, 3 faulty");
  ASSERT_EQ(refused.faults_size(), 3);
  EXPECT_EQ(refused.faults(0).line(), 2);
  EXPECT_THAT(refused.faults(0).cause(), HasSubstr("stored as 'csv:1' with another result"));
  EXPECT_THAT(refused.faults(1).cause(), HasSubstr("twice"));
  EXPECT_EQ(refused.faults(2).line(), 7);
  EXPECT_THAT(refused.faults(2).cause(), HasSubstr("Cy and Cyril are merged"));
  EXPECT_EQ(Dump(), before);

  EXPECT_EQ(Counts(Import(file, "skip_faulty: true")), "stored: 1 new, 0 known, 3 faulty");
  EXPECT_THAT(Keys(), ElementsAre("csv:2", "csv:1"));
  EXPECT_EQ(Result("csv:1").placings(2).net_worth(), 3000);
}

TEST_F(Importing, AnotherSourceMayUseTheSameIds) {
  Import(kTwoGames);
  const std::string cup = kHeader + Game("1", "2026-02-01", "1830", "Ana 1, Eve 2");
  EXPECT_EQ(Counts(Import(cup)), "not stored: 0 new, 0 known, 1 faulty");
  EXPECT_EQ(Counts(Import(cup, "source: 'Cup'")), "stored: 1 new, 0 known, 0 faulty");
  EXPECT_THAT(Keys(), ElementsAre("csv:cup:1", "csv:2", "csv:1"));
}

TEST_F(Importing, CorrectedGameIsKnownBothAsItWasAndAsItIs) {
  Import(kTwoGames);
  ASSERT_EQ(Correct("csv:1",
                    "finishers [{player: 'Cy' net_worth: 6000}, {player: 'Ana' net_worth: 5000},"
                    "{player: 'Ben' net_worth: 4000}]"),
            "OK");
  EXPECT_EQ(Counts(Import(kTwoGames)), "stored: 0 new, 2 known, 0 faulty");
  EXPECT_EQ(
      Counts(Import(kHeader + Game("1", "2026-01-10", "18MEX", "Ana 5000, Ben 4000, Cy 6000"))),
      "stored: 0 new, 1 known, 0 faulty");
}

TEST_F(Importing, GamesWithoutIdsAreNeitherDoubledNorLost) {
  const std::string header = "date,title,p1,s1,p2,s2\n";
  const std::string game = "2026-01-10,1830,Ana,500,Ben,400\n";
  const std::string mended = "2026-01-10,1830,Ana,500,Ben,450\n";
  EXPECT_EQ(Counts(Import(header + game)), "stored: 1 new, 0 known, 0 faulty");
  const std::string key = Keys().at(0);
  const auto changed = Import(header + mended);
  EXPECT_EQ(Counts(changed), "not stored: 0 new, 0 known, 1 faulty");
  EXPECT_THAT(changed.faults().at(0).cause(), HasSubstr(key));

  ASSERT_EQ(Merge("Ben", "Benedict"), "OK");
  EXPECT_EQ(Counts(Import(header + "2026-01-10,1830,Benedict,400,Ana,500\n")),
            "stored: 0 new, 1 known, 0 faulty");
  // The table played twice more that day, once with the very same scores.
  EXPECT_EQ(Counts(Import(header + mended + game + game)), "stored: 2 new, 1 known, 0 faulty");
  EXPECT_EQ(Counts(Import(header + game + game + mended)), "stored: 0 new, 3 known, 0 faulty");
}

TEST_F(Importing, NeitherSeatsNorTheOrderOfRowsMakeAnotherGame) {
  const auto file = [](const std::string& id, const Lines& rows) {
    std::string text = kHeader;
    for (const std::string& row : rows) text += fmt::format("{},2026-01-10,1830,{}\n", id, row);
    return text;
  };
  Import(file("1", {"1,Ana,5", "2,Ben,4"}));
  Import(file("2", {",Cy,5", ",Dee,4"}));
  const auto before = Dump();
  const std::string known = "stored: 0 new, 1 known, 0 faulty";
  EXPECT_EQ(Counts(Import(file("1", {"2,Ben,4", "1,Ana,5"}), "source: 'sorted'")), known);
  EXPECT_EQ(Counts(Import(file("7", {"2,Ben,4", "1,Ana,5"}))), known);
  EXPECT_EQ(Counts(Import(file("2", {"2,Cy,5", "1,Dee,4"}))), known);
  EXPECT_EQ(Dump(), before);
}

TEST_F(Importing, MendedGameWithoutAnIdIsAFaultButAnAppendedOneIsNew) {
  const std::string header = "id,date,title,p1,s1,p2,s2,p3,s3,p4,s4\n";
  const std::string day = ",2026-01-10,1830,";
  const std::string game = day + "Ana,5,Ben,4,Cy,3\n";
  Import(header + game);
  const std::string key = Keys().at(0);
  for (const std::string& mended :
       {day + "Anna,5,Benn,4,Cy,3\n", day + "Ana,5,Ben,4,Cy,3,Dee,6\n", day + "Ana,9,Ben,4,Cyr,3\n",
        "1" + day + "Ana,5,Ben,4,Cy,2\n"}) {
    const auto import = Import(header + mended);
    ASSERT_EQ(Counts(import), "not stored: 0 new, 0 known, 1 faulty") << mended;
    EXPECT_THAT(import.faults(0).cause(), HasSubstr(key));
  }
  EXPECT_EQ(Counts(Import(header + game + day + "Ana,7,Ben,8,Cy,9,Dee,6\n")),
            "stored: 1 new, 1 known, 0 faulty");
  EXPECT_EQ(Counts(Import(header + day + "Ana,1,Eve,2,Fay,3\n,2026-01-10,1846,Ana,5,Ben,4,Cy,3\n")),
            "stored: 2 new, 0 known, 0 faulty");
  Mark(key, "VOID");
  EXPECT_EQ(Counts(Import(header + day + "Anna,5,Benn,4,Cy,3\n")),
            "stored: 1 new, 0 known, 0 faulty");
}

TEST_F(Importing, GamesWithPlacesOnlyMayGainOrLoseTheirIds) {
  const auto file = [](const std::string& day, const Lines& ids) {
    std::string text = "id,date,title,1st,2nd\n";
    for (const std::string& id : ids) text += fmt::format("{},{},1830,Ana,Ben\n", id, day);
    return text;
  };
  const std::string known = "stored: 0 new, 2 known, 0 faulty";
  Import(file("2026-01-10", {"", ""}));
  Mark(Keys().at(0), "VOID");
  EXPECT_EQ(Counts(Import(file("2026-01-10", {"1", "2"}))), known);

  Import(file("2026-01-11", {"3", "4"}));
  EXPECT_EQ(Counts(Import(file("2026-01-11", {"", ""}))), known);
  EXPECT_EQ(Counts(Import(file("2026-01-11", {"4", "3"}), "source: 'sorted'")), known);
  EXPECT_EQ(Counts(Import(file("2026-01-11", {"5"}))), "stored: 1 new, 0 known, 0 faulty");
}

TEST_F(Importing, EachRoundMayNumberItsGamesFromOne) {
  const std::string header = "round,game,date,title,player,place\n";
  const std::string first = "1,1,2026-01-10,1830,Ana,1\n1,1,2026-01-10,1830,Ben,2\n";
  const std::string second = "2,1,2026-01-11,1830,Cy,1\n2,1,2026-01-11,1830,Dee,2\n";
  const std::string third = "3,1,2026-01-12,1830,Cy,1\n3,1,2026-01-12,1830,Ana,2\n";
  Import(header + first);
  const std::string mended = "1,1,2026-01-10,1830,Ana,2\n1,1,2026-01-10,1830,Ben,1\n";
  EXPECT_EQ(Counts(Import(header + mended + second)), "not stored: 1 new, 0 known, 1 faulty");
  const std::string clash = ",2/1,2026-01-13,1830,Cy,1\n,2/1,2026-01-13,1830,Ben,2\n";
  EXPECT_EQ(Counts(Import(header + first + second + clash)),
            "not stored: 1 new, 1 known, 1 faulty");
  EXPECT_EQ(Counts(Import(header + first + second + third)), "stored: 2 new, 1 known, 0 faulty");
  EXPECT_THAT(Keys(), ElementsAre("csv:3/1", "csv:2/1", "csv:1"));
}

TEST_F(Importing, AgainMovesGamesToTheLeagueAndSeasonGivenUnlessAFixtureHasThem) {
  sql_.Execute("INSERT INTO statistics.leagues VALUES ('cup', 'Cup'), ('club', 'Club')");
  sql_.Execute(R"(INSERT INTO statistics.seasons
                  SELECT 'cup', n, 'Season', false, '', '{A}' FROM generate_series(1, 2) n)");
  const auto places = [&] {
    return sql_
        .Query(R"(SELECT string_agg(concat(league, season), ' ' ORDER BY record_id)
                         FROM statistics.result_leagues)")
        .at(0)
        .Text(0);
  };
  Import(kTwoGames, "league: 'club'");
  Import(kTwoGames, "league: 'cup'");
  EXPECT_EQ(places(), "cup cup");
  Import(kTwoGames, "league: 'cup' season: 1");
  Import(kTwoGames, "league: 'cup'");
  EXPECT_EQ(places(), "cup1 cup1");
  EXPECT_THAT(Trail({"change", "reason"}, "source_key: 'csv:1'"),
              ElementsAre("move Imported into cup season 1, from cup",
                          "move Imported into cup, from club"));

  sql_.Execute(R"(INSERT INTO statistics.fixtures
                  SELECT 'cup', 1, 1, 0, 0, '18MEX', false, 1, NULL, id, true
                  FROM statistics.records WHERE source_key = 'csv:1')");
  const auto held = Import(kTwoGames, "league: 'cup' season: 2 skip_faulty: true");
  ASSERT_EQ(Counts(held), "stored: 0 new, 1 known, 1 faulty");
  EXPECT_EQ(held.faults(0).line(), 2);
  EXPECT_THAT(held.faults(0).cause(), HasSubstr("fixture's result in season 1"));
  EXPECT_EQ(places(), "cup1 cup2");
}

TEST_F(Importing, AgainAsRatedRatesAllButWhatWasUnratedOnPurpose) {
  Import(kTwoGames, "");
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"player"}), IsEmpty());
  Mark("csv:2", "RATE");
  Mark("csv:2", "UNRATE");
  EXPECT_EQ(Import(kTwoGames).newly_rated_games(), 1);
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"player", "games"}),
              ElementsAre("Ana 1", "Ben 1", "Cy 1"));
}

TEST_F(Importing, BadRequestsNameTheirCause) {
  const auto refusal = [&](const std::string& options) {
    return archive_.Try(&ArchiveRpc::ImportResults, "file: " + Quoted(kTwoGames) + options);
  };
  EXPECT_EQ(refusal("source: 'a:b'"), "INVALID_FIELD source");
  EXPECT_EQ(refusal("season: 2"), "INVALID_FIELD season");
  EXPECT_EQ(refusal("default_date: '2026-02-30'"), "INVALID_FIELD default_date");
  EXPECT_EQ(archive_.Try(&ArchiveRpc::ImportResults,
                         "file: '" + std::string(results::kMaxImportBytes + 1, 'a') + "'"),
            "INVALID_FIELD file");
  const auto undated = Import("game_id,player,score\n1,Ana,5\n1,Ben,4\n", "skip_faulty: true");
  EXPECT_TRUE(undated.refused());
  EXPECT_FALSE(undated.stored());
  EXPECT_THAT(Keys(), IsEmpty());
  EXPECT_TRUE(Import("game_id,player,score\n1,Ana,5\n1,Ben,4\n",
                     "default_title: '1830' default_date: '2026-01-01'")
                  .stored());
}

TEST_F(Importing, LargeFileIsStoredWholeOrNotAtAll) {
  std::string file = kHeader;
  for (int game = 0; game < 2500; ++game) {
    file += Game(std::to_string(game), "2026-01-01", "1830",
                 fmt::format("A{} {}, B{} {}", game % 7, 1000 + game, game % 5, 2000 + game % 11));
  }
  const auto empty = Dump();
  sql_.Execute("ALTER TABLE statistics.forecasts ADD CONSTRAINT planted CHECK (record_id < 2400)");
  EXPECT_EQ(archive_.Try(&ArchiveRpc::ImportResults, "rated: true file: " + Quoted(file)),
            "INTERNAL");
  EXPECT_EQ(Dump(), empty);
  sql_.Execute("ALTER TABLE statistics.forecasts DROP CONSTRAINT planted");
  EXPECT_EQ(Counts(Import(file)), "stored: 2500 new, 0 known, 0 faulty");
  const v1::Report page = Page("B0");
  EXPECT_THAT(Rows(page, "summary", {"games"}), ElementsAre("500"));
  const Lines history = Rows(page, "rating_history", {"games"});
  ASSERT_EQ(history.size(), 60);
  EXPECT_EQ(history.front() + " to " + history.back(), "1 to 500");
}

class Amending : public ArchiveFixture {
 protected:
  Amending() { Import(kTwoGames); }
};

TEST_F(Amending, CorrectionKeepsSeatsAndLeavesATrail) {
  const std::string scores =
      "finishers [{player: 'Eve' net_worth: 10}, {player: 'cy' net_worth: 30},"
      "{player: 'Ana' net_worth: 20}] date: '2026-01-11'";
  EXPECT_EQ(Correct("csv:1", scores), "OK");
  EXPECT_EQ(Correct("csv:1", scores), "OK");
  EXPECT_EQ(Scores(Result("csv:1")), "Ana 20 (2), Eve 10 (3), Cy 30 (1)");
  EXPECT_TRUE(Result("csv:1").corrected());
  EXPECT_THAT(Keys("player: 'Ben'"), ElementsAre("csv:2"));
  EXPECT_THAT(Trail({"author", "change", "result", "reason"}),
              ElementsAre("the operator correct csv:1 a slip"));
  EXPECT_THAT(Trail({"before"}),
              ElementsAre("2026-01-10 18MEX, rated: Ana 5000 (1), Ben 4000 (2), Cy 3000 (3)"));
  EXPECT_THAT(Trail({"after"}),
              ElementsAre("2026-01-11 18MEX, rated: Ana 20 (2), Eve 10 (3), Cy 30 (1)"));

  EXPECT_EQ(Correct("csv:1", "finishers [{player: 'Cy' place: 5}, {player: 'Ana' place: 2}]"),
            "OK");
  EXPECT_EQ(Scores(Result("csv:1")), "Ana 0 (1), Cy 0 (2)");
  EXPECT_TRUE(Result("csv:1").places_only());
}

TEST_F(Amending, BadCorrectionChangesNothing) {
  Record(Logged("hosted", {"Ana", "Ben", "Cy"}));
  const auto before = Dump();
  for (const char* finishers :
       {"", "finishers {player: 'Ana' net_worth: 1}",
        "finishers [{player: 'New' net_worth: 1}, {player: 'new' net_worth: 2}]",
        "finishers [{player: 'Ana' net_worth: 1}, {player: 'Ben'}]",
        "finishers [{player: 'Ana'}, {player: 'Ben'}]",
        "finishers [{player: ' ' place: 1}, {player: 'Ben' place: 2}]",
        "finishers [{player: 'Ana' place: 1 seat: 0}, {player: 'Ben' place: 2 seat: 2}]"}) {
    EXPECT_EQ(Correct("csv:1", finishers), "INVALID_FIELD finishers") << finishers;
  }
  EXPECT_EQ(
      Correct("hosted", "finishers [{player: 'Ana' net_worth: 1}, {player: 'Ben' net_worth: 2}]"),
      "INVALID_FIELD finishers");
  EXPECT_EQ(Correct("hosted", "title: '1999'"), "INVALID_FIELD title");
  EXPECT_EQ(Correct("csv:9", "title: '1830'"), "GAME_NOT_FOUND source_key");
  EXPECT_EQ(archive_.Try(&ArchiveRpc::MarkResult,
                         "source_key: 'csv:1' mark: RESULT_MARK_VOID reason: ' '"),
            "INVALID_FIELD reason");
  EXPECT_EQ(Dump(), before);
}

TEST_F(Amending, VoidResultCountsNowhereUntilItIsRestored) {
  const std::string ratings = Leaderboard().DebugString();
  Mark("csv:1", "VOID");
  EXPECT_TRUE(Result("csv:1").voided());
  EXPECT_THAT(Keys(), ElementsAre("csv:2"));
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"player", "games"}),
              UnorderedElementsAre("Ben 1", "Ana 1", "Dee 1"));
  EXPECT_EQ(history_.Try(&HistoryRpc::GetPlayerRecord, "player: 'Cy'"), "PLAYER_NOT_FOUND player");
  EXPECT_EQ(Counts(Import(kTwoGames)), "stored: 0 new, 2 known, 0 faulty");
  EXPECT_THAT(Keys(), ElementsAre("csv:2"));
  Mark("csv:1", "RESTORE");
  EXPECT_EQ(Leaderboard().DebugString(), ratings);
}

TEST_F(Amending, TrailComesInPagesAndByResultOrPlayer) {
  Mark("csv:1", "VOID");
  Mark("csv:2", "UNRATE");
  Merge("Cy", "Cyril");
  EXPECT_THAT(Trail({"change"}, "source_key: 'csv:2'"), ElementsAre("unrate"));
  EXPECT_THAT(Trail({"change"}, "player: 'cyril'"), ElementsAre("merge", "void"));
  const auto first = archive_.Call(&ArchiveRpc::ListAmendments, "page_size: 1");
  EXPECT_THAT(Rows(first.report(), "trail", {"after"}), ElementsAre("Cy is an alias of Cyril"));
  EXPECT_THAT(Trail({"change"}, "page_token: " + Quoted(first.next_page_token())),
              ElementsAre("unrate", "void"));
}

TEST_F(Amending, CorrectedLogStillTakesItsRepeatedDelivery) {
  const v1::RecordGameRequest delivery = Logged("hosted", {"Ana", "Ben", "Cy"});
  Record(delivery);
  ASSERT_EQ(Correct("hosted",
                    "finishers [{player: 'Ana' net_worth: 1}, {player: 'Ben' net_worth: 2},"
                    "{player: 'Cy' net_worth: 3}]"),
            "OK");
  EXPECT_EQ(Scores(Record(delivery).result()), "Ana 1 (3), Ben 2 (2), Cy 3 (1)");
}

TEST_F(Amending, MergedAliasIsOnePlayerUntilItIsUnmerged) {
  const std::string apart = Leaderboard().DebugString();
  EXPECT_EQ(Merge("Ana", "Ben"), "PLAYERS_MET");
  EXPECT_EQ(Merge("Nobody", "Ben"), "PLAYER_NOT_FOUND alias");
  EXPECT_EQ(Merge("dee", "cy"), "OK");
  EXPECT_EQ(Merge("Dee", "Ana"), "ALREADY_AN_ALIAS");
  EXPECT_EQ(Merge("Cy", "Cyril"), "OK");
  EXPECT_THAT(Keys("player: 'Dee'"), ElementsAre("csv:2", "csv:1"));
  EXPECT_EQ(Result("csv:2").placings(1).player(), "Cyril");
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"player", "games"}),
              UnorderedElementsAre("Ana 2", "Ben 2", "Cyril 2"));
  EXPECT_THAT(board_.Call(&BoardRpc::GetPlayerReport, "player: 'dee'").aliases(),
              ElementsAre("Cy", "Dee"));

  EXPECT_EQ(Unmerge("Cy"), "OK");
  EXPECT_EQ(Result("csv:2").placings(1).player(), "Cy");
  EXPECT_EQ(Unmerge("Dee"), "OK");
  EXPECT_EQ(Leaderboard().DebugString(), apart);
}

TEST_F(Amending, GameThatSeatsOnePlayerTwiceIsStoredButNotRated) {
  Merge("Dee", "Cy");
  EXPECT_FALSE(Record(Logged("hosted", {"Cy", "Dee", "Eve"})).result().rated());
  EXPECT_EQ(Mark("hosted", "RATE"), "PLAYER_TWICE_IN_GAME");
  EXPECT_THAT(Rows(Page("Cy"), "summary", {"games"}), ElementsAre("3"));
  Unmerge("Dee");
  EXPECT_TRUE(Result("hosted").rated());

  Mark("hosted", "VOID");
  EXPECT_EQ(Merge("Dee", "Cy"), "OK");
  EXPECT_EQ(Mark("hosted", "RESTORE"), "PLAYER_TWICE_IN_GAME");
  ExpectRebuildToChangeNothing();
}

class Deleting : public ArchiveFixture {
 protected:
  Lines TablesThatHold(const std::string& name) {
    Lines tables;
    for (const auto& [table, rows] : Dump()) {
      if (absl::AsciiStrToLower(rows).find(absl::AsciiStrToLower(name)) != std::string::npos ||
          rows.find(absl::BytesToHexString(name)) != std::string::npos) {
        tables.push_back(table);
      }
    }
    return tables;
  }
};

TEST_F(Deleting, AnAccountLeavesNoTraceOfItsName) {
  const std::string file = kHeader + Game("1", "2026-01-10", "1830", "BEN (JR.) 50, Ana 40") +
                           Game("2", "2026-01-11", "1830", "Ben (jr.) 10, Ana 40");
  Record(Logged("first", {"Ana", "Ben (jr.)", "Cy"}));
  Record(Logged("second", {"Ben (jr.)", "Ana", "Cy"}, 2));
  Import(file);
  archive_.Call(&ArchiveRpc::CorrectResult,
                "source_key: 'csv:2' reason: 'ben (jr.) was not there' "
                "finishers [{player: 'Cy' net_worth: 10}, {player: 'Ana' net_worth: 40}]");
  sql_.Execute("UPDATE statistics.amendments SET author = 'Ben (jr.)'");
  // It ended after the deletion, and arrives before the others are delivered again.
  Record(Logged("last", {"Ana", "Cy", "Deleted player 2"}, 20));
  ASSERT_THAT(TablesThatHold("Ben (jr.)"),
              testing::IsSupersetOf({"amendments", "placings", "players", "records"}));

  Record(Logged("first", {"Ana", "Deleted player 2", "Cy"}));
  EXPECT_THAT(TablesThatHold("Ben (jr.)"), IsEmpty());
  EXPECT_THAT(Rows(Page("Deleted player 2"), "ratings", {"title", "games"}),
              ElementsAre("All titles 4", "1830 1", "18MEX 3"));
  EXPECT_THAT(Trail({"author", "reason"}),
              ElementsAre(HasSubstr("became Deleted player 2"),
                          "Deleted player 2 Deleted player 2 was not there"));
  EXPECT_EQ(Counts(Import(file)), "stored: 0 new, 2 known, 0 faulty");
  ExpectRebuildToChangeNothing();
}

TEST_F(Deleting, AnAccountRewordsOnlyItsOwnAmendmentsAndShowsInTheTrail) {
  Import(kHeader + kFirst + Game("2", "2026-01-11", "1830", "Test 2, Dee 1"));
  Record(Logged("hosted", {"Ana", "Test", "Cy"}));
  Mark("csv:1", "UNRATE");
  Mark("hosted", "UNRATE");
  Record(Logged("hosted", {"Ana", "Deleted player 2", "Cy"}));
  const std::string erasure =
      "erase A deleted account's name became Deleted player 2, who has 2 results.";
  EXPECT_THAT(Trail({"change", "reason"}),
              ElementsAre(erasure, "unrate a Deleted player 2", "unrate a test"));
  EXPECT_THAT(Trail({"change"}, "player: 'Deleted player 2'"), ElementsAre("erase", "unrate"));
}

TEST_F(Deleting, AnAccountTakesItsHotSeatNamesButNotTheirNamesakes) {
  Import(kHeader + kFirst);
  Record(Logged("hot", {"Ana", "Grandma", "Grandpa"}));
  Mark("hot", "UNRATE");
  Record(Logged("hot", {"Deleted player 2 1", "Deleted player 2 2", "Deleted player 2 3"}));
  EXPECT_THAT(TablesThatHold("Grand"), IsEmpty());
  EXPECT_THAT(Keys("player: 'Ana'"), ElementsAre("csv:1"));
  ExpectRebuildToChangeNothing();
}

class Rebuilding : public ArchiveFixture {};

TEST_F(Rebuilding, GivesWhatAnyRunOfChangesLeft) {
  constexpr int kSeed = 8;
  SCOPED_TRACE(kSeed);
  std::mt19937 random(kSeed);
  const auto any = [&](const Lines& choices) { return choices[random() % choices.size()]; };
  Lines names = {"Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lu"};
  const auto table = [&](int size) {
    std::ranges::shuffle(names, random);
    return Lines(names.begin(), names.begin() + size);
  };
  const auto day = [&] { return fmt::format("2026-01-{:02}", 1 + random() % 12); };
  const auto worth = [&] { return 100 * (1 + random() % 5); };
  Lines keys = {"1840", "1849", "1861", "1867", "18MEX"};
  for (const std::string& title : keys) Record(Logged(title, table(3), 1 + random() % 12, title));

  std::set<std::string> done;
  for (int step = 0; step < 150; ++step) {
    const std::string kind = any({"import", "import", "correct", "merge", "merge", "unmerge",
                                  "VOID", "RESTORE", "RATE", "UNRATE"});
    const Lines at = table(3);
    if (kind == "import") {
      const std::string id = std::to_string(step);
      const std::string scores = fmt::format("{} {}, {} {}", at[0], worth(), at[1], worth());
      if (Import(kHeader + Game(id, day(), any({"1830", "18MEX"}), scores)).stored())
        keys.push_back("csv:" + id);
    } else if (kind == "correct") {
      std::string correction = "date: '" + day() + "'";
      for (const std::string& name : at)
        correction += fmt::format(" finishers {{player: '{}' net_worth: {}}}", name, worth());
      EXPECT_NE(Correct(any(keys), correction), "INTERNAL");
    } else if (kind == "merge") {
      EXPECT_NE(Merge(at[0], at[1]), "INTERNAL");
    } else if (kind == "unmerge") {
      EXPECT_NE(Unmerge(at[0]), "INTERNAL");
    } else {
      EXPECT_NE(Mark(any(keys), kind), "INTERNAL");
    }
  }
  for (const std::string& change : Trail({"change"}, "page_size: 500")) done.insert(change);
  EXPECT_THAT(done,
              ElementsAre("correct", "merge", "rate", "restore", "unmerge", "unrate", "void"));
  // What hangs on results must be filled here, or the comparison would say nothing about it.
  const auto tables = Dump();
  for (const runtime::Row& row :
       sql_.Query(R"(SELECT relname FROM pg_constraint JOIN pg_class c ON c.oid = conrelid
                                               WHERE confrelid = 'statistics.results'::regclass)")) {
    EXPECT_THAT(tables.at(row.Text(0)), Not(IsEmpty())) << row.Text(0);
  }
  ExpectRebuildToChangeNothing();
}

TEST_F(Rebuilding, GivesWhatRacingWritersOfTwoReplicasLeft) {
  const ServiceProcess replica({{STATISTICS_PROGRAM, "--database", database_.url()}});
  const auto write = [](const std::string& address, int writer) {
    const RpcClient<v1::ArchiveService> archive(address);
    for (int game = 0; game < 8; ++game) {
      const std::string rows =
          Game(fmt::format("{}-{}", writer, game), fmt::format("2026-01-{}", 20 - game), "1830",
               fmt::format("Ana {}, Ben 45, Cy {}", 10 * game + 1, 20 * writer + 2));
      archive.Call(&ArchiveRpc::ImportResults,
                   "rated: true file: " + Quoted(kHeader + kFirst + rows));
    }
  };
  std::vector<std::future<void>> writers;
  writers.reserve(4);
  for (int writer = 0; writer < 4; ++writer) {
    writers.push_back(std::async(std::launch::async, write,
                                 writer % 2 == 0 ? service_.address() : replica.address(), writer));
  }
  for (auto& writer : writers) writer.get();
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"games"}), ElementsAre("33", "33", "33"));
  ExpectRebuildToChangeNothing();
}

TEST_F(Rebuilding, NamesALogThatCannotBeReplayedAndChangesNothing) {
  v1::RecordGameRequest delivery = Logged("cut", {"Ana", "Ben", "Cy"});
  Record(delivery);
  delivery.mutable_record()->mutable_actions()->RemoveLast();
  sql_.Execute("UPDATE statistics.records SET record = $1",
               {runtime::Bytes{delivery.record().SerializeAsString()}});
  const auto before = Dump();
  EXPECT_THAT(archive_.Send(&ArchiveRpc::RebuildArchive, "").error_message(),
              AllOf(HasSubstr("'cut'"), HasSubstr("not over")));
  EXPECT_EQ(Dump(), before);
}

TEST_F(Rebuilding, AtTheStartLeavesOutLogsThatCannotBeReplayed) {
  for (const char* key : {"cut", "damaged", "sound"}) Record(Logged(key, {"Ana", "Ben", "Cy"}));
  v1::GameRecord cut = Logged("cut", {"Ana", "Ben", "Cy"}).record();
  cut.mutable_actions()->RemoveLast();
  sql_.Execute("UPDATE statistics.records SET record = $1 WHERE source_key = 'cut'",
               {runtime::Bytes{cut.SerializeAsString()}});
  sql_.Execute(R"(UPDATE statistics.records SET record = '\xff' WHERE source_key = 'damaged')");
  sql_.Execute("UPDATE statistics.archive SET rebuild_due = true");

  ServiceProcess upgraded({{STATISTICS_PROGRAM, "--database", database_.url()}});
  EXPECT_EQ(RpcClient<v1::StatisticsService>(upgraded.address())
                .Call(&HistoryRpc::GetPlayerRecord, "player: 'Cy'")
                .overall()
                .games(),
            1);
  EXPECT_THAT(Keys(), ElementsAre("sound"));
  EXPECT_THAT(upgraded.process().errors(), AllOf(HasSubstr("\"cut\""), HasSubstr("\"damaged\"")));
  EXPECT_EQ(sql_.Query("SELECT FROM statistics.records").size(), 3);
}

TEST(Upgrading, GamesFromBeforeTheArchiveShowUpWhole) {
  const TestDatabase database;
  runtime::Database sql({.url = database.url()});
  runtime::Migrate(sql, "statistics", statistics::Migrations().first(3));
  v1::RecordGameRequest delivery = Logged("old", {"Ana", "Ben", "Cy"});
  delivery.mutable_record()->clear_rated();
  sql.Execute("INSERT INTO statistics.records (source_key, record) VALUES ('old', $1)",
              {runtime::Bytes{delivery.record().SerializeAsString()}});
  sql.Execute(
      "INSERT INTO statistics.results VALUES (1, NULL, '18MEX', 'hosted', now(), 'bank', 1, false, "
      "'')");
  sql.Execute("INSERT INTO statistics.placings VALUES (1, 0, 'Ana', NULL, 1, 100, now())");

  const ServiceProcess service({{STATISTICS_PROGRAM, "--database", database.url()}});
  const RpcClient<v1::StatisticsService> history(service.address());
  EXPECT_EQ(history.Call(&HistoryRpc::GetGameHistory, "source_key: 'old'").history().DebugString(),
            statistics::Replay(AllTitles(), delivery).DebugString());
  EXPECT_EQ(history.Call(&HistoryRpc::ListHistory, "player: 'ben' title: '18mex'").results_size(),
            1);
  EXPECT_EQ(history.Call(&HistoryRpc::GetPlayerRecord, "player: 'Cy'").overall().games(), 1);
  EXPECT_FALSE(sql.Query("SELECT rebuild_due FROM statistics.archive").at(0).Bool(0));
}

class Analysts : public ArchiveFixture {};

TEST_F(Analysts, ReadEveryViewAndNothingElse) {
  Import(kTwoGames);
  Record(Logged("hosted", {"Ana", "Ben", "Cy"}));
  Mark("csv:2", "VOID");
  Merge("Cy", "Cyril");
  sql_.Execute("CREATE ROLE reader LOGIN IN ROLE railhead_analyst");
  runtime::Database analyst({.url = database_.url() + "&user=reader"});
  const auto refusal = [&](const std::string& statement) -> std::string {
    try {
      analyst.Execute(statement);
      return "done: " + statement;
    } catch (const runtime::DatabaseError& error) {
      return error.what();
    }
  };

  EXPECT_EQ(analyst
                .Query(R"(SELECT string_agg(concat(seat, player, place), ' ' ORDER BY seat)
                             FROM analytics.placings JOIN analytics.games USING (game)
                             WHERE origin = 'reported')")
                .at(0)
                .Text(0),
            "1Ana1 2Ben2 3Cyril3");
  const std::string manual = FileContent("docs/statistics.md");
  const runtime::Rows views =
      sql_.Query("SELECT viewname FROM pg_views WHERE schemaname = 'analytics'");
  ASSERT_GE(views.size(), 10);
  for (const runtime::Row& view : views) {
    const std::string name = "analytics." + view.Text(0);
    EXPECT_THAT(refusal("SELECT * FROM " + name), testing::StartsWith("done"));
    EXPECT_THAT(refusal("DELETE FROM " + name), Not(testing::StartsWith("done")));
    EXPECT_FALSE(analyst.Query("SELECT has_table_privilege($1, 'INSERT, UPDATE, DELETE')", {name})
                     .at(0)
                     .Bool(0));
    EXPECT_THAT(manual, HasSubstr("| `" + view.Text(0) + "` |"));
  }
  for (const auto& [table, rows] : Dump()) {
    EXPECT_THAT(refusal("SELECT * FROM statistics." + table), HasSubstr("permission denied"));
  }
  EXPECT_THAT(refusal("SELECT statistics.forget_name(1)"), HasSubstr("permission denied"));
  EXPECT_THAT(refusal("CREATE TABLE analytics.mine ()"), HasSubstr("permission denied"));
}

TEST(PlainDatabaseUser, StartsWithoutTheRightToMakeSchemasOrRoles) {
  const TestDatabase database;
  runtime::Database owner({.url = database.url()});
  // The role belongs to the server, where other tests have made it.
  owner.Transact([](runtime::Transaction& transaction) {
    transaction.ExecuteScript(R"(
      CREATE ROLE plain LOGIN;
      CREATE SCHEMA statistics AUTHORIZATION plain;
      DO $$ BEGIN
        IF to_regrole('railhead_analyst') IS NOT NULL THEN
          ALTER ROLE railhead_analyst RENAME TO earlier_analyst;
        END IF;
      END $$)");
  });
  const auto warnings_at_start = [&] {
    ServiceProcess service({{STATISTICS_PROGRAM, "--database", database.url() + "&user=plain"}});
    EXPECT_EQ(RpcClient<v1::ArchiveService>(service.address()).Try(&ArchiveRpc::RebuildArchive),
              "OK");
    return service.process().errors();
  };
  EXPECT_THAT(warnings_at_start(), HasSubstr("views were not"));
  owner.Execute("CREATE SCHEMA analytics AUTHORIZATION plain");
  EXPECT_THAT(warnings_at_start(), HasSubstr("role was not"));
  owner.Execute("CREATE ROLE railhead_analyst");
  EXPECT_THAT(warnings_at_start(), Not(HasSubstr("analysts")));
  EXPECT_TRUE(
      owner.Query("SELECT has_table_privilege('railhead_analyst', 'analytics.games', 'SELECT')")
          .at(0)
          .Bool(0));
}

}  // namespace
}  // namespace railhead::test
