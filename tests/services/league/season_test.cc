#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <thread>

#include "tests/services/league/league_stack.h"

namespace railhead::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr char kOk[] = "OK";
constexpr char kHeader[] = "game,date,title,player,net_worth\n";

// Rows of a file, from "Ana 400, Ben 300".
std::string Game(int id, const std::string& scores) {
  const std::string start = fmt::format("{0},2026-03-{0:02},1830,", id);
  return start + absl::StrReplaceAll(scores, {{", ", "\n" + start}, {" ", ","}}) + "\n";
}

// A season of 1830 for Ana, Ben, Cy and Di, without fixtures.
class SeasonTest : public LeagueStack {
 protected:
  SeasonTest() { League({"season", "cup", "--title", "1830", "--division", "Ana,Ben,Cy,Di"}); }

  void AddFixture() const { League({"add-fixture", "cup", "Ana,Ben,Cy,Di"}); }
  void EnterFirstResult() const {
    AddFixture();
    League({"result", "cup", "1", "Ana=400", "Ben=300", "Cy=200", "Di=100"});
  }
  v1::ImportSeasonResultsResponse Import(const std::string& rows,
                                         const std::string& more = {}) const {
    return organiser_.Call(&LeagueRpc::ImportSeasonResults,
                           "league: 'cup' file: " + Quoted(kHeader + rows) + more);
  }
};

TEST_F(SeasonTest, AWalkoverGoesToTheLastPlayerLeftAndADisqualificationMovesTheOthersUp) {
  EnterFirstResult();
  League({"forfeit", "cup", "1", "Ana"});
  EXPECT_THAT(Table(), ElementsAre("Ben 10", "Cy 6", "Di 3", "Ana 0"));
  League({"forfeit", "cup", "1", "Ana", "--undo"});
  AddFixture();
  for (const char* player : {"Ana", "Ben"}) League({"forfeit", "cup", "2", player});
  EXPECT_THAT(Table({"left"}), ElementsAre("1", "1", "1", "1"));
  League({"forfeit", "cup", "2", "Cy"});
  EXPECT_EQ(Season().fixtures(1).state(), v1::FIXTURE_STATE_WALKOVER);
  EXPECT_THAT(Table({"player", "points", "games", "forfeits"}),
              ElementsAre("Di 11 2 0", "Ana 10 2 1", "Ben 6 2 1", "Cy 3 2 1"));
}

TEST_F(SeasonTest, TheSubstituteOfOneWhoForfeitsTakesAPlaceButNoPoints) {
  AddFixture();
  EXPECT_EQ(Change("substitute {fixture: 1 player: 'Ana' substitute: 'ben'}"), "PLAYER_AT_TABLE");
  League({"substitute", "cup", "1", "Ana", "Sam"});
  EXPECT_THAT(TryCommand({"result", "cup", "1", "Ana=4", "Ben=3", "Cy=2", "Di=1"}).errors,
              HasSubstr("Fixture 1 is for Sam, Ben, Cy, Di."));
  League({"result", "cup", "1", "--places", "Sam=1", "Ben=2", "Cy=3", "Di=3"});
  EXPECT_THAT(Table(), ElementsAre("Ana 10", "Ben 6", "Cy 2", "Di 2"));
  League({"forfeit", "cup", "1", "Ana"});
  EXPECT_THAT(Table(), ElementsAre("Ben 6", "Cy 2", "Di 2", "Ana 0"));
}

TEST_F(SeasonTest, CorrectionsVoidsAndAdjustmentsNeedAReasonAndLeaveATrail) {
  EnterFirstResult();
  const std::string swapped =
      "enter_result {fixture: 1 scores [{player: 'Ana' net_worth: 1}, {player: 'Ben' net_worth: "
      "2}, "
      "{player: 'Cy' net_worth: 3}, {player: 'Di' net_worth: 4}]}";
  for (const std::string& change : {swapped, std::string("void_fixture {fixture: 1}"),
                                    std::string("adjust_points {player: 'Ana' points: 1}")}) {
    EXPECT_EQ(Change(change), "INVALID_FIELD reason");
  }
  EXPECT_EQ(Change(swapped + " reason: 'Upside down'"), kOk);
  League({"adjust", "cup", "Di", "-4.5", "--reason", "Late"});
  EXPECT_THAT(Table({"player", "points", "note"}),
              ElementsAre("Cy 6", "Di 5.5 adjusted by -4.5", "Ben 3", "Ana 1"));
  League({"void", "cup", "1", "--reason", "Wrong rules"});
  EXPECT_THAT(Select("SELECT source_key FROM analytics.games"), IsEmpty());
  League({"result", "cup", "1", "Ana=9", "Ben=8", "Cy=7", "Di=6", "--date", "2026-05-01"});
  EXPECT_EQ(Season().fixtures(0).source_key(), "league:cup:1:1:2");

  const Words trail =
      Rows(Report("kind: LEAGUE_REPORT_KIND_TRAIL").sheets(0), {"author", "change", "reason"});
  ASSERT_EQ(trail.size(), 7);
  EXPECT_EQ(trail[0], "Olga Fixture 1 ended Ana 9, Ben 8, Cy 7, Di 6 on 2026-05-01.");
  EXPECT_THAT(trail[3],
              testing::MatchesRegex("Olga Fixture 1 is corrected to Di 4, Cy 3, .* it was "
                                    "Ana 400, Ben 300, .* Upside down"));
  EXPECT_THAT(Select("SELECT author || ' ' || change FROM analytics.amendments ORDER BY made_at"),
              ElementsAre("Olga correct", "Olga void"));
}

TEST_F(SeasonTest, RepeatsOfARequestChangeItOnce) {
  const std::string request = "league: 'cup' request_id: 'once' reason: 'Host' ";
  std::vector<std::jthread> senders;
  for (int copy = 0; copy < 4; ++copy) {
    senders.emplace_back([&] {
      EXPECT_EQ(organiser_.Try(&LeagueRpc::ChangeSeason,
                               request + "adjust_points {player: 'Cy' points: 2}"),
                kOk);
    });
  }
  senders.clear();
  EXPECT_EQ(Table().front(), "Cy 2");
  EXPECT_EQ(organiser_.Try(&LeagueRpc::ChangeSeason, request + "close {}"),
            "REQUEST_ID_REUSED request_id");
}

TEST_F(SeasonTest, StandingsFollowTheArchivesMergesCorrectionsAndVoids) {
  EnterFirstResult();
  archive_.Call(&ArchiveRpc::MergePlayers, "alias: 'Ana' into: 'Ana Smith' reason: 'Full name'");
  archive_.Call(
      &ArchiveRpc::CorrectResult,
      "source_key: 'league:cup:1:1' reason: 'Recount' finishers [{player: 'Ana' place: 2}, "
      "{player: 'Ben' place: 1}, {player: 'Cy' place: 3}, {player: 'Di' place: 4}]");
  EXPECT_THAT(Table(), ElementsAre("Ben 10", "Ana Smith 6", "Cy 3", "Di 1"));

  League({"join", "cup", "Benjamin"});
  League({"add-fixture", "cup", "Benjamin", "Cy"});
  League({"result", "cup", "2", "Benjamin=2", "Cy=1"});
  archive_.Call(&ArchiveRpc::MergePlayers, "alias: 'Benjamin' into: 'Ben' reason: 'Same'");
  EXPECT_THAT(Table(), ElementsAre("Ben 20", "Cy 9", "Ana Smith 6", "Di 1"));
  archive_.Call(&ArchiveRpc::UnmergePlayer, "alias: 'Benjamin' reason: 'Not the same'");
  archive_.Call(&ArchiveRpc::MarkResult,
                "source_key: 'league:cup:1:1' mark: RESULT_MARK_VOID reason: 'Never played'");
  EXPECT_THAT(Table({"player", "points", "left"}),
              ElementsAre("Benjamin 10 0", "Cy 6 1", "Ana Smith 0 1", "Ben 0 1", "Di 0 1"));
}

TEST_F(SeasonTest, OrganisersCannotTouchOtherLeaguesOrTheArchivesOwnResults) {
  EnterFirstResult();
  const auto rival = LeaguesAs(Register("Rita").token);
  admin_.Call(&LeagueRpc::CreateLeague, "league: 'rival' organisers: 'Rita'");
  rival.Call(&LeagueRpc::CreateSeason,
             "league: 'rival' request_id: 's' rules {titles {name: '1830'}}"
             "newcomers: ['Ana', 'Ben', 'Cy', 'Di']");
  const auto change = [&](const std::string& id, const std::string& what) {
    return rival.Try(&LeagueRpc::ChangeSeason,
                     NewRequestId() + "reason: 'x' league: '" + id + "' " + what);
  };
  EXPECT_EQ(change("cup", "void_fixture {fixture: 1}"), "NOT_ALLOWED");
  EXPECT_EQ(change("rival", "add_fixture {players: ['Ana', 'Ben', 'Cy', 'Di']}"), kOk);
  EXPECT_EQ(change("rival", "link_result {fixture: 1 source_key: 'league:cup:1:1'}"),
            "RESULT_TAKEN");

  archive_.Call(
      &ArchiveRpc::ImportResults,
      "file: " + Quoted(kHeader + Game(7, "Ana 1, Ben 2, Cy 3, Di 4") + Game(8, "Ana 1, Ed 2")));
  EXPECT_EQ(change("rival", "link_result {fixture: 1 source_key: 'csv:8'}"), "PLAYERS_DIFFER");
  EXPECT_EQ(change("rival", "link_result {fixture: 1 source_key: 'csv:7'}"), kOk);
  const std::string leagues = "SELECT coalesce(league, '-') FROM analytics.games ORDER BY game";
  EXPECT_THAT(Select(leagues), ElementsAre("cup", "rival", "-"));
  EXPECT_EQ(change("rival", "enter_result {fixture: 1}"), "NOT_ALLOWED");
  EXPECT_EQ(change("rival", "void_fixture {fixture: 1}"), kOk);
  EXPECT_THAT(Select(leagues), ElementsAre("cup", "-", "-"));

  // A file's game that the archive has is linked, not stored again.
  EXPECT_EQ(Import(Game(7, "Ana 1, Ben 2, Cy 3, Di 4")).entered(), 1);
  EXPECT_THAT(Select(leagues), ElementsAre("cup", "cup", "-"));
  EXPECT_EQ(archive_.Try(&ArchiveRpc::ImportResults,
                         "league: 'typo' file: " + Quoted(kHeader + Game(9, "A 1, B 2"))),
            "LEAGUE_NOT_FOUND league");
}

TEST_F(SeasonTest, AGrowingSpreadsheetCanBeImportedAgainAndAgain) {
  EnterFirstResult();
  std::string rows = Game(1, "Ana 400, Ben 300, Cy 200, Di 100") + Game(2, "Ben 9, Cy 8, Di 7");
  auto answer = Import(rows);
  EXPECT_EQ(answer.entered(), 1);
  EXPECT_EQ(answer.already_entered(), 1);

  League({"result", "cup", "2", "Ben=1", "Cy=8", "Di=7", "--reason", "Typo"});
  rows += Game(3, "Ana 5, Di 6");
  EXPECT_EQ(Import(rows).entered(), 1);
  League({"void", "cup", "3", "--cancel", "--reason", "A friendly"});
  EXPECT_EQ(Import(rows).already_entered(), 3);
  EXPECT_THAT(Table(), ElementsAre("Cy 13", "Ana 10", "Ben 9", "Di 7"));

  answer = Import(Game(2, "Ben 50, Cy 8, Di 7"));
  ASSERT_EQ(answer.faults_size(), 1);
  EXPECT_THAT(answer.faults(0).cause(), HasSubstr("Fixture 2 has these players on this day"));
}

TEST_F(SeasonTest, AResultEnteredByHandAndVoidedDoesNotComeBackFromTheSpreadsheet) {
  EnterFirstResult();
  League({"void", "cup", "1", "--reason", "A rule was misplayed"});
  const std::string voided = Game(1, "Ana 400, Ben 300, Cy 200, Di 100");
  EXPECT_EQ(Import(voided).already_entered(), 1);
  EXPECT_EQ(Import(voided + Game(2, "Di 400, Ben 300, Cy 200, Ana 100")).entered(), 1);
  EXPECT_THAT(Table(), ElementsAre("Di 10", "Ben 6", "Cy 3", "Ana 1"));
}

TEST_F(SeasonTest, AnImportedGamePassesOverAFixtureThatOneOfItsPlayersForfeited) {
  AddFixture();
  AddFixture();
  League({"forfeit", "cup", "1", "Di"});
  Import(Game(1, "Di 400, Ben 300, Cy 200, Ana 100"));
  EXPECT_EQ(Season().fixtures(0).state(), v1::FIXTURE_STATE_SCHEDULED);
  EXPECT_EQ(Table().front(), "Di 10");
}

TEST_F(SeasonTest, PlacesGivenBesideTheWorthsDecide) {
  AddFixture();
  League({"result", "cup", "1", "Ana=900:4", "Ben=300:1", "Cy=200:2", "Di=200:3"});
  EXPECT_THAT(Table(), ElementsAre("Ben 10", "Cy 6", "Di 3", "Ana 1"));
}

TEST_F(SeasonTest, AFileWithFaultsChangesNothingUnlessTheyAreSkipped) {
  const std::string rows =
      Game(1, "Ana 2, Zoe 1") + Game(2, "Ana 2, Ben much") + Game(3, "Cy 2, Di 1");
  const Finished refused = TryCommand({"import", "cup", "-"}, kHeader + rows);
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.errors, HasSubstr("line 2: Zoe is not in Season 1."));
  EXPECT_THAT(refused.errors, HasSubstr("line 5"));
  EXPECT_EQ(Import(rows, "add_players: true").entered(), 0);
  EXPECT_THAT(Season().fixtures(), IsEmpty());
  EXPECT_THAT(Select("SELECT name FROM statistics.players"), Not(Contains("Zoe")));

  League({"import", "cup", "-", "--add-players", "--skip-faulty"}, kHeader + rows);
  EXPECT_THAT(Table(), ElementsAre("Ana 10", "Cy 10", "Di 6", "Zoe 6", "Ben 0"));
  // Without dates or titles.
  const std::string bare = "game,player,place\n1,Ben,1\n1,Di,2\n";
  EXPECT_THAT(League({"import", "cup", "-", "--default-date", "2026-04-01"}, bare),
              HasSubstr("entered: 1"));
  EXPECT_THAT(League({"import", "cup", "-"}, bare), HasSubstr("entered: 0"));
  EXPECT_EQ(Season().fixtures(2).date(), "2026-04-01");
  EXPECT_THAT(League({"import", "cup", "-", "--default-date", "2026-04-08"}, bare),
              HasSubstr("entered: 1"));
  League({"import", "cup", "-"}, "game,player,place\n1,Ana,1\n1,Di,2\n");
  EXPECT_GT(Season().fixtures(4).date(), "2025");

  League({"draw", "cup"});
  EXPECT_THAT(Import(Game(9, "Ana 3, Ben 2")).faults(0).cause(), HasSubstr("No open fixture"));
}

TEST_F(SeasonTest, AWithdrawalHandsOverOrForfeitsWhatIsLeft) {
  League({"rules", "cup", "--games", "3", "--forfeit-points", "-1"});
  League({"draw", "cup"});
  League({"result", "cup", "1", "Ana=400", "Ben=300", "Cy=200", "Di=100"});
  EXPECT_EQ(Change("schedule {}"), "SCHEDULE_BEGUN");
  League({"withdraw", "cup", "Ana", "--replacement", "Ed"});
  League({"withdraw", "cup", "Di"});
  League({"result", "cup", "2", "Ed=3", "Ben=2", "Cy=1"});
  EXPECT_THAT(Table({"player", "points", "left"}),
              ElementsAre("Ben 12 1", "Ana 10 0", "Ed 10 1", "Cy 6 1", "Di 0 1"));
  EXPECT_THAT(League({"close", "cup", "--cancel-unplayed"}), HasSubstr("cancelled: 3."));
  EXPECT_EQ(Change("rename: 'Late'"), "SEASON_CLOSED");
  EXPECT_THAT(League({"season", "cup"}), HasSubstr("Division 1: Ben, Cy, Ed\n"));
  League({"reopen", "cup", "--season", "1"});
  EXPECT_EQ(Change("season: 1 rename: 'Late'"), kOk);
}

TEST_F(SeasonTest, ATieAtTheLineMustBeSettledAndLeaversAreReplacedFromBelow) {
  League({"season", "cup", "--promoted", "1", "--division", "Gold=Ana,Ben,Cy", "--division",
          "Iron=Di,Ed,Flo"});
  Import(Game(1, "Ana 9, Ben 5, Cy 5") + Game(2, "Di 3, Ed 2, Flo 1"));
  EXPECT_THAT(Table({"rank", "zone"}),
              ElementsAre("1", "2 tied at the line", "2 tied at the line"));
  EXPECT_THAT(League({"standings", "cup", "--csv"}), HasSubstr("Iron,1,Di,10,1,0,1,0,promotion,"));
  EXPECT_THAT(TryCommand({"season", "cup"}).errors, HasSubstr("Close Season 2 first."));
  League({"close", "cup"});
  EXPECT_THAT(TryCommand({"season", "cup"}).errors, HasSubstr("Give an order for: Ben, Cy."));
  EXPECT_EQ(
      League({"season", "cup", "--tie-order", "Cy", "--leavers", "Ana", "--newcomers", "Gus"}),
      "Season 3 begins. Players: 6. Promoted: Di, Ed. Relegated: Ben.\n"
      "Gold: Cy, Di, Ed\nIron: Ben, Flo, Gus\n");
}

TEST_F(SeasonTest, BadInputIsRefusedByNameAndChangesNothing) {
  AddFixture();
  const std::string before = Season().DebugString();
  const std::string title = "titles {name: '1830'} ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "INVALID_FIELD change"},
      {"season: 9 close {}", "SEASON_NOT_FOUND season"},
      {"rename: 'two\\001lines'", "INVALID_FIELD rename"},
      {"rename: '" + std::string(81, 'x') + "'", "INVALID_FIELD rename"},
      {"set_rules {}", "INVALID_FIELD rules.titles"},
      {"set_rules {titles {name: '18MEX' options: 'magic'}}", "INVALID_FIELD rules.titles"},
      {"set_rules {titles {name: '18MEX'} table_size: 9}", "INVALID_FIELD rules.titles"},
      {"set_rules {" + title + "games_each: -1}", "INVALID_FIELD rules.games_each"},
      {"set_rules {" + title + "place_points {points: nan}}", "INVALID_FIELD rules.place_points"},
      {"set_rules {" + title + "tie_breaks: 99}", "INVALID_FIELD rules.tie_breaks"},
      {"place_player {player: ' '}", "INVALID_FIELD player"},
      {"place_player {player: 'Ed' division: 'Moon'}", "DIVISION_NOT_FOUND division"},
      {"withdraw {player: 'Ana' replacement: 'Ben'}", "PLAYER_IN_SEASON"},
      {"add_fixture {players: ['Ana', 'ANA']}", "INVALID_FIELD players"},
      {"add_fixture {players: ['Ana', 'Zoe']}", "PLAYER_NOT_FOUND players"},
      {"forfeit {fixture: 2 player: 'Ana'}", "FIXTURE_NOT_FOUND fixture"},
      {"enter_result {fixture: 1 scores [{player: 'Ana'}, {player: 'Ben'}]}", "PLAYERS_DIFFER"},
      {"enter_result {fixture: 1 scores [{player: 'Ana' place: 1}, {player: 'Ben'}, {player: "
       "'Cy'}, "
       "{player: 'Di'}]}",
       "INVALID_FIELD finishers"},
      {"link_result {fixture: 1 source_key: 'none'}", "GAME_NOT_FOUND source_key"},
      {"adjust_points {player: 'Ana' points: inf} reason: 'x'", "INVALID_FIELD points"},
      {"close {}", "FIXTURES_LEFT"}};
  for (const auto& [change, outcome] : cases) EXPECT_EQ(Change(change), outcome) << change;
  EXPECT_EQ(Season().DebugString(), before);
  EXPECT_EQ(admin_.Try(&LeagueRpc::CreateLeague, "league: 'My Cup'"), "INVALID_FIELD league");
  EXPECT_EQ(admin_.Try(&LeagueRpc::CreateLeague, "league: 'cup'"), "LEAGUE_EXISTS league");
  EXPECT_EQ(admin_.Try(&LeagueRpc::CreateLeague, "league: 'new' organisers: 'Nobody'"),
            "ACCOUNT_NOT_FOUND organisers");
}

TEST_F(SeasonTest, SizesAreLimited) {
  const auto season_of = [&](int players) {
    std::string request = "league: 'cup' rules {titles {name: '1830'} games_each: 25} divisions {";
    for (int number = 0; number < players; ++number)
      request += fmt::format("players: 'P{}' ", number);
    return organiser_.Try(&LeagueRpc::CreateSeason, NewRequestId() + request + "}");
  };
  EXPECT_EQ(season_of(501), "LEAGUE_LIMIT");
  EXPECT_EQ(season_of(500), kOk);
  EXPECT_EQ(Change("place_player {player: 'One more'}"), "LEAGUE_LIMIT");
  EXPECT_EQ(Change("schedule {}"), "LEAGUE_LIMIT");
  EXPECT_EQ(Change("set_rules {titles {name: '1830'} games_each: 24}"), kOk);
  EXPECT_EQ(Change("schedule {}"), kOk);
  EXPECT_EQ(Season().fixtures_size(), 3000);
  EXPECT_EQ(organiser_.Try(&LeagueRpc::StartFixtures, "league: 'cup'"), "LEAGUE_LIMIT");
  EXPECT_EQ(organiser_.Try(&LeagueRpc::ImportSeasonResults,
                           "league: 'cup' file: '" + std::string((2 << 20) + 1, 'x') + "'"),
            "INVALID_FIELD file");
}

TEST_F(SeasonTest, AnalystsSeeItInViews) {
  AddFixture();
  League({"substitute", "cup", "1", "Ana", "Sam"});
  League({"forfeit", "cup", "1", "Di"});
  League({"result", "cup", "1", "Sam=3", "Ben=2", "Cy=1"});
  Words rows;
  database_.Transact([&](runtime::Transaction& transaction) {
    transaction.ExecuteScript("SET LOCAL ROLE railhead_analyst");
    for (const runtime::Row& row : transaction.Execute(R"(
           SELECT concat_ws(' ', league_name, m.division, s.seat, s.player, s.substitute, s.forfeited,
                            p.net_worth, (SELECT count(*) FROM analytics.season_changes))
           FROM analytics.seasons JOIN analytics.fixtures f USING (league, season)
           JOIN analytics.fixture_seats s USING (league, season, fixture)
           JOIN analytics.season_players m USING (league, season, player)
           LEFT JOIN analytics.placings p
             ON p.game = f.game AND p.player = coalesce(s.substitute, s.player)
           WHERE s.seat IN (1, 4) ORDER BY s.seat)")) {
      rows.push_back(row.Text(0));
    }
  });
  EXPECT_THAT(rows,
              ElementsAre("The Cup Division 1 1 Ana Sam f 3 5", "The Cup Division 1 4 Di t 5"));
}

}  // namespace
}  // namespace railhead::test
