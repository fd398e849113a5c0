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
using testing::UnorderedElementsAre;

const std::string kFirst = Game("1", "2026-01-10", "18mex", "Ana 5000, Ben 4000, Cy 3000");
const std::string kSecond = Game("2", "2026-01-20", "1830", "ben 900, Dee 700, ANA 700");
const std::string kTwoGames = kHeader + kFirst + kSecond;

std::string Counts(const v1::ImportResultsResponse& import) {
  return fmt::format("{}: {} new, {} known, {} faulty", import.stored() ? "stored" : "not stored",
                     import.new_games(), import.known_games(), import.faulty_games());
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

}  // namespace
}  // namespace railhead::test
