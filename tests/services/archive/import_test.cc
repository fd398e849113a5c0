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

namespace railhead::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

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

}  // namespace
}  // namespace railhead::test
