// Ratings, and the reports on results.

#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <cmath>
#include <filesystem>

#include "services/results/elo.h"
#include "services/results/openskill.h"
#include "tests/services/archive/archive_fixture.h"

namespace railhead::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Ratings : public ArchiveFixture {
 protected:
  struct Rated {
    results::Skill skill;
    double elo = results::kFirstElo;
  };

  // Each game lists its players from first to last.
  void ExpectRatingsAfter(const std::vector<Lines>& games, const std::string& request = "") {
    std::map<std::string, Rated> expected;
    for (const Lines& game : games) {
      std::vector<results::Skill> skills;
      std::vector<double> elos;
      std::vector<int> places;
      for (const std::string& name : game) {
        skills.push_back(expected[name].skill);
        elos.push_back(expected[name].elo);
        places.push_back(static_cast<int>(skills.size()));
      }
      skills = results::SkillsAfter(skills, places);
      elos = results::ElosAfter(elos, places);
      for (std::size_t index = 0; index < game.size(); ++index)
        expected[game[index]] = {skills[index], elos[index]};
    }
    const v1::Report board = Leaderboard(request);
    const Lines names = Rows(board, "leaderboard", {"player"});
    ASSERT_EQ(names.size(), expected.size());
    for (int row = 0; row < std::ssize(names); ++row) {
      const Rated& rated = expected.at(names[row]);
      EXPECT_NEAR(CellAt(board, "leaderboard", row, "mu").number(), rated.skill.mu, 1e-12);
      EXPECT_NEAR(CellAt(board, "leaderboard", row, "sigma").number(), rated.skill.sigma, 1e-12);
      EXPECT_NEAR(CellAt(board, "leaderboard", row, "elo").number(), rated.elo, 1e-9);
    }
  }
};

TEST_F(Ratings, MatchTheReferenceSeasonEvenWhenItsFirstHalfComesLate) {
  const std::filesystem::path folder = "../shared/ratings";
  if (!std::filesystem::exists(folder))
    GTEST_SKIP() << "the reference values in ../shared are absent";
  const std::string season = FileContent(folder / "season.csv");
  const std::string header = season.substr(0, season.find('\n') + 1);
  // From the first game of a day on, since the order within a day is that of arrival.
  const auto date_at = [&](std::size_t line) { return season.substr(season.find(',', line), 11); };
  std::size_t split = season.find('\n', season.size() / 2) + 1;
  for (const std::string date = date_at(split); date_at(split) == date;)
    split = season.find('\n', split) + 1;
  EXPECT_GT(Import(header + season.substr(split)).new_games(), 50);
  EXPECT_GT(Import(season).new_games(), 50);

  std::map<std::string, Lines> expected;
  const Lines lines =
      absl::StrSplit(FileContent(folder / "season-ratings.csv"), '\n', absl::SkipEmpty());
  for (const std::string& line : std::span(lines).subspan(1)) {
    const Lines cells = absl::StrSplit(line, ',');
    expected[cells[0]] = cells;
  }
  const v1::Report board = Leaderboard();
  const Lines names = Rows(board, "leaderboard", {"player"});
  ASSERT_EQ(names.size(), 21);
  for (int row = 0; row < std::ssize(names); ++row) {
    EXPECT_NEAR(CellAt(board, "leaderboard", row, "mu").number(),
                std::stod(expected.at(names[row])[1]), 1e-9);
    EXPECT_NEAR(CellAt(board, "leaderboard", row, "sigma").number(),
                std::stod(expected.at(names[row])[2]), 1e-9);
  }
}

TEST_F(Ratings, FollowTheOrderOfPlayThroughLateResultsCorrectionsAndMerges) {
  Import(kHeader + Game("b", "2026-01-02", "1830", "Ana 3, Ben 2, Cy 1"));
  Import(kHeader + Game("c", "2026-01-03", "1846", "Cy 3, Ana 2"));
  ExpectRatingsAfter({{"Ana", "Ben", "Cy"}, {"Cy", "Ana"}});
  Import(kHeader + Game("a", "2026-01-01", "1830", "Benny 3, Ana 2"));
  ExpectRatingsAfter({{"Benny", "Ana"}, {"Ana", "Ben", "Cy"}, {"Cy", "Ana"}});
  Merge("Benny", "Ben");
  Correct("csv:c", "finishers [{player: 'Cy' net_worth: 1}, {player: 'Ana' net_worth: 2}]");
  ExpectRatingsAfter({{"Ben", "Ana"}, {"Ana", "Ben", "Cy"}, {"Ana", "Cy"}});
  Correct("csv:a", "date: '2026-01-04'");
  ExpectRatingsAfter({{"Ana", "Ben", "Cy"}, {"Ana", "Cy"}, {"Ben", "Ana"}});
  ExpectRatingsAfter({{"Ana", "Ben", "Cy"}, {"Ben", "Ana"}}, "title: '1830'");
  EXPECT_THAT(Rows(Page("Ana"), "rating_history", {"games", "date"}),
              ElementsAre("1 2026-01-02", "2 2026-01-03", "3 2026-01-04"));
  EXPECT_THAT(Rows(Page("Ana", "title: '1846'"), "rating_history", {"games", "date"}),
              ElementsAre("1 2026-01-03"));
}

TEST_F(Ratings, OfEarlierGamesAreNotWrittenAgainForALaterOne) {
  Import(kHeader + Game("a", "2026-01-01", "1830", "Ana 2, Ben 1"));
  Import(kHeader + Game("c", "2026-01-03", "1830", "Ana 2, Ben 1"));
  const auto writers = [&] {
    return sql_
        .Query(
            "SELECT string_agg(DISTINCT xmin::text, ' ') FROM statistics.rating_history WHERE "
            "record_id = 1")
        .at(0)
        .Text(0);
  };
  const std::string before = writers();
  Import(kHeader + Game("b", "2026-01-02", "1830", "Ana 1, Ben 2"));
  Record(Logged("d", {"Ana", "Ben", "Cy"}, 4, "18MEX"));
  EXPECT_EQ(writers(), before);
}

TEST_F(Ratings, CountOnlyGamesThatOptedInAndHadNoBot) {
  v1::RecordGameRequest delivery = Logged("casual", {"Ana", "Ben", "Cy"});
  delivery.mutable_record()->set_rated(false);
  EXPECT_FALSE(Record(delivery).result().rated());
  EXPECT_EQ(Mark("casual", "RATE"), "HOSTED_AS_UNRATED");
  delivery = Logged("bots", {"Ana", "Ben", "Bot 1"});
  delivery.mutable_record()->mutable_players(2)->set_bot("random");
  EXPECT_FALSE(Record(delivery).result().rated());
  EXPECT_EQ(Mark("bots", "RATE"), "GAME_HAS_BOTS");
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"player"}), IsEmpty());

  EXPECT_TRUE(Record(Logged("rated", {"Ana", "Ben", "Dee"})).result().rated());
  EXPECT_EQ(Mark("rated", "UNRATE"), "OK");
  EXPECT_EQ(Mark("rated", "RATE"), "OK");
  EXPECT_THAT(Rows(Leaderboard(), "leaderboard", {"player", "games"}),
              UnorderedElementsAre("Ana 1", "Ben 1", "Dee 1"));
  EXPECT_THAT(Rows(Page("Ana"), "summary", {"games", "with_bots"}), ElementsAre("3 1"));
  EXPECT_THAT(Rows(Page("Ana"), "opponents", {"opponent", "games"}),
              ElementsAre("Ben 3", "Cy 1", "Dee 1"));
  EXPECT_THAT(
      Rows(board_.Call(&BoardRpc::SearchPlayers, "query: 'b'").report(), "players", {"player"}),
      ElementsAre("Ben"));
  EXPECT_THAT(Rows(board_.Call(&BoardRpc::GetSeatAdvantage).report(), "seats_of_3", {"games"}),
              ElementsAre("2", "2", "2"));
}

TEST_F(Ratings, LeaderboardKeepsItsRanksAcrossPages) {
  Import(kHeader + Game("1", "2026-01-01", "1830", "Ana 2, Ben 1") +
         Game("2", "2026-01-01", "1830", "Cy 2, Dee 1") +
         Game("3", "2026-01-02", "1846", "Eve 2, Fay 1") +
         Game("4", "2026-01-03", "1846", "Eve 3, Fay 1"));
  Lines listed;
  std::string token;
  do {
    const auto page =
        board_.Call(&BoardRpc::GetLeaderboard, "page_size: 2 page_token: " + Quoted(token));
    for (const std::string& row : Rows(page.report(), "leaderboard", {"rank", "player"}))
      listed.push_back(row);
    token = page.next_page_token();
  } while (!token.empty());
  EXPECT_THAT(listed, ElementsAre("1 Eve", "2 Cy", "2 Ana", "4 Dee", "4 Ben", "6 Fay"));
  EXPECT_THAT(Rows(Leaderboard("min_games: 2"), "leaderboard", {"rank", "player"}),
              ElementsAre("1 Eve", "2 Fay"));
  EXPECT_THAT(Rows(Leaderboard("title: '1999'"), "leaderboard", {"player"}), IsEmpty());
  EXPECT_EQ(board_.Try(&BoardRpc::GetLeaderboard, "min_games: -1"), "INVALID_FIELD min_games");
}

TEST_F(Ratings, AreJudgedOnGamesThatTheyHadNotSeen) {
  const auto report = [&](const std::string& request = "") {
    return board_.Call(&BoardRpc::GetPredictionReport, request).report();
  };
  EXPECT_THAT(Rows(report(), "models", {"model"}), IsEmpty());
  // An even chance, a right call, a wrong one, and a tie.
  Import(kHeader + Game("1", "2026-01-01", "1830", "Ana 2, Ben 1") +
         Game("2", "2026-01-02", "1830", "Ana 3, Ben 1") +
         Game("3", "2026-01-03", "1846", "Ana 1, Ben 2") +
         Game("4", "2026-01-04", "1830", "Ana 2, Ben 2"));
  EXPECT_THAT(Rows(report(), "models", {"model", "accuracy"}),
              ElementsAre("OpenSkill 0.5/3", "Elo 0.5/3", "Coin 0.5/3"));
  EXPECT_THAT(Rows(report("filter {title: '1846'}"), "models", {"accuracy"}),
              ElementsAre("0.5/1", "0.5/1", "0.5/1"));

  const v1::Report second = report("filter {from: '2026-01-02' to: '2026-01-02'}");
  EXPECT_THAT(Rows(second, "models", {"accuracy"}), ElementsAre("1/1", "1/1", "0.5/1"));
  // After the first game Elo has them 32 points apart.
  const double chance = 1 / (1 + std::pow(10, -32.0 / 400));
  EXPECT_NEAR(CellAt(second, "models", 1, "log_loss").number(), -std::log(chance), 1e-12);
  EXPECT_NEAR(CellAt(second, "differences", 2, "brier").number(), std::pow(1 - chance, 2) - 0.25,
              1e-12);
  EXPECT_LT(CellAt(report(), "differences", 0, "log_loss").low(), 0);
  EXPECT_GT(CellAt(report(), "differences", 0, "log_loss").high(), 0);
}

class Reports : public ArchiveFixture {
 protected:
  Reports() {
    Import(kHeader + Game("1", "2026-01-01", "1830", "Ana 600, Ben 500, Cy 100") +
           Game("2", "2026-01-02", "1830", "Ben 800, Ana 800, Cy 300") +
           Game("3", "2026-02-01", "1846", "Cy 900, Ana 200"));
    Import(
        "game_id,date,title,player,place\n4,2026-03-01,1830,Ben,1\n4,2026-03-01,1830,Cy,2\n"
        "4,2026-03-01,1830,Ana,3\n");
  }
};

TEST_F(Reports, PlayerPageLeavesUnknownSeatsAndScoresOutOfTheirFigures) {
  const v1::Report page = Page("ana");
  EXPECT_EQ(page.title(), "Ana");
  EXPECT_THAT(Rows(page, "summary", {"games", "wins", "fair_wins", "win_rate", "mean_place"}),
              ElementsAre("4 2 1.5 0.5/4 1.75/4"));
  // Wilson's interval for two in four.
  EXPECT_NEAR(CellAt(page, "summary", 0, "win_rate").low(), 0.150, 0.001);
  EXPECT_NEAR(CellAt(page, "summary", 0, "win_rate").high(), 0.850, 0.001);
  EXPECT_THAT(Rows(page, "titles", {"title", "win_rate", "mean_net_worth"}),
              ElementsAre("1830 0.6667/3 700/2", "1846 0/1 200/1"));
  EXPECT_THAT(Rows(page, "player_counts", {"players", "win_rate"}),
              ElementsAre("2 0/1", "3 0.6667/3"));
  EXPECT_THAT(Rows(page, "seats", {"seat", "win_rate"}), ElementsAre("1 1/1", "2 0.5/2"));
  EXPECT_THAT(Rows(page, "opponents", {"opponent", "ahead", "level", "behind", "score"}),
              ElementsAre("Cy 2 0 2 0.5/4", "Ben 1 1 1 0.5/3"));
  EXPECT_THAT(Rows(page, "games", {"date", "result", "place", "net_worth"}),
              ElementsAre("2026-03-01 csv:4 3 -", "2026-02-01 csv:3 2 200",
                          "2026-01-02 csv:2 1 800", "2026-01-01 csv:1 1 600"));
  EXPECT_EQ(
      history_.Call(&HistoryRpc::GetPlayerRecord, "player: 'Ana'").titles().at(0).mean_net_worth(),
      700);
  EXPECT_EQ(board_.Try(&BoardRpc::GetPlayerReport, "player: 'Anna'"), "PLAYER_NOT_FOUND player");
}

TEST_F(Reports, FiltersChooseTheGames) {
  Record(Logged("hard", {"Ana", "Ben", "Cy"}, 100, "18MEX", {"hard_rust_t4"}));
  sql_.Execute(R"(INSERT INTO statistics.result_leagues SELECT id, 'cup', right(source_key, 1)::int
                  FROM statistics.records WHERE source_key IN ('csv:1', 'csv:3'))");
  const auto games = [&](const std::string& filter) {
    const v1::Report page = Page("Ana", filter);
    Lines keys = Rows(page, "games", {"result"});
    if (!keys.empty()) {
      EXPECT_THAT(Rows(page, "summary", {"games"}), ElementsAre(std::to_string(keys.size())))
          << filter;
    }
    return keys;
  };
  EXPECT_THAT(games("from: '2026-01-02' to: '2026-02-01'"), ElementsAre("csv:3", "csv:2"));
  EXPECT_THAT(games("title: '18mex'"), ElementsAre("hard"));
  EXPECT_THAT(games("title: '1830' to: '2026-01-01'"), ElementsAre("csv:1"));
  EXPECT_THAT(games("players: 2"), ElementsAre("csv:3"));
  EXPECT_THAT(games("league: 'cup'"), ElementsAre("csv:3", "csv:1"));
  EXPECT_THAT(games("league: 'cup' season: 1"), ElementsAre("csv:1"));
  EXPECT_THAT(games("options: 'hard_rust_t4'"), ElementsAre("hard"));
  EXPECT_THAT(games("options: ['hard_rust_t4', 'other']"), IsEmpty());
  EXPECT_THAT(games("title: \"'); DROP TABLE x; --\""), IsEmpty());

  const auto refusal = [&](const std::string& filter) {
    return board_.Try(&BoardRpc::GetOverview, "filter {" + filter + "}");
  };
  EXPECT_EQ(refusal("from: '1/2/2026'"), "INVALID_FIELD filter.from");
  EXPECT_EQ(refusal("from: '2026-01-02' to: '2026-01-01'"), "INVALID_FIELD filter.to");
  EXPECT_EQ(refusal("season: 1"), "INVALID_FIELD filter.season");
  EXPECT_EQ(refusal("players: -1"), "INVALID_FIELD filter.players");
}

TEST_F(Reports, KeptTalliesAgreeWithCountingTheGames) {
  Mark("csv:2", "VOID");
  Correct("csv:3", "title: '1830'");
  const auto sheets = [&](const std::string& filter) {
    const std::string request = "filter {" + filter + "}";
    std::string text;
    for (v1::Report report :
         {Page("Ana", filter), board_.Call(&BoardRpc::GetRecords, request).report(),
          board_.Call(&BoardRpc::GetOverview, request).report(),
          board_.Call(&BoardRpc::GetSeatAdvantage, request).report()}) {
      report.clear_title();
      text += report.DebugString();
    }
    return text;
  };
  EXPECT_EQ(sheets(""), sheets("from: '2000-01-01'"));
  EXPECT_EQ(sheets("title: '1830' players: 3"),
            sheets("title: '1830' players: 3 from: '2000-01-01'"));
}

TEST_F(Reports, HeadToHeadCountsSharedGames) {
  const v1::Report report =
      board_.Call(&BoardRpc::GetHeadToHead, "player: 'cy' opponent: 'ana'").report();
  EXPECT_THAT(Rows(report, "summary", {"player", "opponent", "ahead", "behind"}),
              ElementsAre("Cy Ana 2 2"));
  EXPECT_THAT(Rows(report, "titles", {"title", "score"}), ElementsAre("1830 0.3333/3", "1846 1/1"));
  EXPECT_THAT(Rows(report, "games", {"lead"}), ElementsAre("-", "700", "-500", "-500"));
  EXPECT_EQ(board_.Try(&BoardRpc::GetHeadToHead, "player: 'cy' opponent: 'CY'"),
            "INVALID_FIELD opponent");
}

TEST_F(Reports, RecordsAndOverviewGoByTitle) {
  const v1::Report records = board_.Call(&BoardRpc::GetRecords).report();
  EXPECT_THAT(Rows(records, "highest_scores", {"title", "player", "net_worth"}),
              ElementsAre("1830 Ben 800", "1846 Cy 900"));
  EXPECT_THAT(Rows(records, "narrowest_wins", {"result", "margin"}),
              ElementsAre("csv:1 100", "csv:3 700"));
  EXPECT_THAT(Rows(records, "most_wins", {"player", "win_rate"}),
              ElementsAre("Ana 0.5/4", "Ben 0.6667/3", "Cy 0.25/4"));
  EXPECT_THAT(Rows(board_.Call(&BoardRpc::GetRecords, "filter {title: '1830'}").report(),
                   "highest_scores", {"net_worth"}),
              ElementsAre("800", "600"));
  const v1::Report overview = board_.Call(&BoardRpc::GetOverview).report();
  EXPECT_THAT(Rows(overview, "titles", {"title", "games", "mean_players"}),
              ElementsAre("1830 3 3/3", "1846 1 2/1"));
  EXPECT_THAT(Rows(overview, "player_counts", {"title", "players", "winning_net_worth"}),
              ElementsAre("1830 3 700/2", "1846 2 900/1"));
}

TEST_F(Reports, SeatsShareATiedWin) {
  const v1::Report seats = board_.Call(&BoardRpc::GetSeatAdvantage).report();
  EXPECT_THAT(Rows(seats, "seats_of_3", {"seat", "win_rate", "mean_place"}),
              ElementsAre("1 0.75/2 1/2", "2 0.25/2 1.5/2", "3 0/2 3/2"));
  EXPECT_THAT(Rows(seats, "seats_of_2", {"win_rate"}), ElementsAre("1/1", "0/1"));
  EXPECT_THAT(Rows(board_.Call(&BoardRpc::GetSeatAdvantage, "filter {from: '2026-03-01'}").report(),
                   "seats", {"seat"}),
              IsEmpty());
}

TEST_F(Reports, SearchFindsAnyNameOfAPlayer) {
  Merge("Ben", "Mr. 100%");
  const auto found = [&](const std::string& request) {
    return Rows(board_.Call(&BoardRpc::SearchPlayers, request).report(), "players",
                {"player", "aliases", "games"});
  };
  EXPECT_THAT(found("query: 'EN'"), ElementsAre("Mr. 100% Ben 3"));
  EXPECT_THAT(found("query: '%'"), ElementsAre("Mr. 100% Ben 3"));
  const std::string token = board_.Call(&BoardRpc::SearchPlayers, "page_size: 1").next_page_token();
  EXPECT_THAT(found("page_token: " + Quoted(token)), ElementsAre("Cy  4", "Mr. 100% Ben 3"));
}

}  // namespace
}  // namespace railhead::test
