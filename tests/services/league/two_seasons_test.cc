// Two seasons of 21 players, run from the command line as an organiser would.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/base/random.h"
#include "tests/services/league/league_stack.h"

namespace railhead::test {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAreArray;
using Worths = std::map<std::string, int>;

// The organiser's old spreadsheet. It shares no code with the product, and counts in twelfths so
// that it is exact: points of 10, 6, 3 and 1, a forfeit at -1, then wins, then total worth.
class Spreadsheet {
 public:
  struct Game {
    Worths worths;  // by who gets the points
    std::string forfeiter = {};
  };

  Words Order(Words players) const {
    std::ranges::sort(players, std::greater(), [&](const std::string& player) {
      const Line line = LineOf(player);
      return std::tuple(line.points, line.wins, line.worth);
    });
    return players;
  }

  // "rank player points games left".
  Words Table(const Words& players) const {
    Words rows;
    for (const std::string& player : Order(players)) {
      const Line line = LineOf(player);
      rows.push_back(fmt::format("{} {} {:g} {} {}", rows.size() + 1, player, line.points / 12.0,
                                 line.games, 4 - line.games));
    }
    return rows;
  }

  std::map<int, Game> games;  // by fixture

 private:
  struct Line {
    int points = 0, wins = 0, worth = 0, games = 0;
  };

  Line LineOf(const std::string& player) const {
    constexpr int kPoints[] = {10, 6, 3, 1};
    Line line;
    for (const auto& [fixture, game] : games) {
      if (game.forfeiter == player) {
        line.points -= 12;
        ++line.games;
      }
      if (!game.worths.contains(player)) continue;
      const int own = game.worths.at(player);
      int ahead = 0;
      int level = 0;
      for (const auto& [other, worth] : game.worths) {
        ahead += worth > own ? 1 : 0;
        level += worth == own ? 1 : 0;
      }
      for (int place = ahead; place < ahead + level; ++place)
        line.points += 12 * kPoints[place] / level;
      if (ahead == 0) line.wins += 12 / level;
      line.worth += own;
      ++line.games;
    }
    return line;
  }
};

class TwoSeasons : public LeagueStack {
 protected:
  TwoSeasons() {
    for (int number = 0; number < 21; ++number) {
      divisions_[number / 7].push_back(fmt::format("Player {:02}", number + 1));
    }
  }

  static Words PlayersOf(const v1::Fixture& fixture) {
    Words players;
    for (const auto& seat : fixture.seats()) players.push_back(seat.player());
    return players;
  }

  void ExpectBalancedSchedule(const v1::Season& season) const {
    ASSERT_EQ(season.fixtures_size(), 21);
    std::map<std::pair<std::string, std::string>, int> meetings;
    std::map<std::pair<std::string, int>, int> seats;
    for (const v1::Fixture& fixture : season.fixtures()) {
      for (int seat = 0; const std::string& player : PlayersOf(fixture)) {
        ++seats[{player, seat++}];
        for (const std::string& other : PlayersOf(fixture)) ++meetings[{player, other}];
      }
    }
    for (const Words& division : divisions_) {
      for (const std::string& player : division) {
        for (int seat = 0; seat < 4; ++seat) EXPECT_EQ((seats[{player, seat}]), 1) << player;
        for (const std::string& other : division) {
          EXPECT_EQ((meetings[{player, other}]), player == other ? 4 : 2)
              << player << ", " << other;
        }
      }
    }
  }

  // One game in three has a tie.
  Worths Invent(const Words& players) {
    Worths worths;
    for (const std::string& player : players) worths[player] = 1000 + random_.Below(8000);
    if (random_.Below(3) == 0) worths[players[0]] = worths[players[1]];
    return worths;
  }

  void Enter(int fixture, const Worths& worths, Words words = {}) const {
    words.insert(words.begin(), {"result", "cup", std::to_string(fixture)});
    for (const auto& [player, worth] : worths) words.push_back(fmt::format("{}={}", player, worth));
    League(words);
  }

  void PlayHosted(const v1::Fixture& fixture) {
    std::vector<Person> people;
    for (const std::string& player : PlayersOf(fixture)) people.push_back(Register(player));
    const std::string said = League({"start", "cup", std::to_string(fixture.number())});
    const std::string game_id = Season().fixtures(fixture.number() - 1).game_id();
    EXPECT_THAT(said, HasSubstr("is the game " + game_id + "."));
    const GameScript script = BotScript(1);
    PlayToEnd(game_id, script, {&people[0], &people[1], &people[2], &people[3]});
    for (int seat = 0; seat < 4; ++seat) {
      sheet_.games[fixture.number()].worths[people[seat].name] = script.scores[seat];
    }
  }

  void PlayWithForfeit(const v1::Fixture& fixture) {
    Words players = PlayersOf(fixture);
    const std::string absent = players[1];
    League({"forfeit", "cup", std::to_string(fixture.number()), absent, "--reason", "No show"});
    std::erase(players, absent);
    sheet_.games[fixture.number()] = {Invent(players), absent};
    Enter(fixture.number(), sheet_.games[fixture.number()].worths);
  }

  void PlayWithSubstitute(const v1::Fixture& fixture) {
    const std::string absent = fixture.seats(2).player();
    League({"substitute", "cup", std::to_string(fixture.number()), absent, "Stand-in"});
    Worths worths = sheet_.games[fixture.number()].worths = Invent(PlayersOf(fixture));
    worths["Stand-in"] = worths[absent];
    worths.erase(absent);
    Enter(fixture.number(), worths);
  }

  void Correct(int fixture) {
    Worths& worths = sheet_.games[fixture].worths;
    std::ranges::min_element(worths, {}, &Worths::value_type::second)->second = 20'000;
    Enter(fixture, worths, {"--reason", "A share was missed"});
  }

  void ImportTheRest(const v1::Season& season) {
    std::string file = "game,date,title,player,net_worth\n";
    for (const v1::Fixture& fixture : season.fixtures()) {
      if (sheet_.games.contains(fixture.number())) continue;
      sheet_.games[fixture.number()].worths = Invent(PlayersOf(fixture));
      for (const auto& [player, worth] : sheet_.games[fixture.number()].worths) {
        file += fmt::format("{0},2026-0{1}-{0:02},18MEX,{2},{3}\n", fixture.number(),
                            season.number(), player, worth);
      }
    }
    League({"import", "cup", "-"}, file);
  }

  void ExpectStandings(int season) const {
    const v1::Report report = Report(fmt::format("season: {}", season));
    ASSERT_EQ(report.sheets_size(), 3);
    for (int division = 0; division < 3; ++division) {
      EXPECT_EQ(Rows(report.sheets(division), {"rank", "player", "points", "games", "left"}),
                sheet_.Table(divisions_[division]));
    }
  }

  // Two go up and two go down at each line.
  void Promote() {
    for (Words& division : divisions_) division = sheet_.Order(division);
    for (const int upper : {0, 1}) {
      std::swap_ranges(divisions_[upper].begin() + 5, divisions_[upper].end(),
                       divisions_[upper + 1].begin());
    }
  }

  void ExpectDivisions() const {
    const v1::Season season = Season();
    for (int division = 0; division < 3; ++division) {
      EXPECT_THAT(season.divisions(division).players(),
                  UnorderedElementsAreArray(divisions_[division]));
    }
  }

  std::array<Words, 3> divisions_;
  Spreadsheet sheet_;
  Random random_{8};
};

TEST_F(TwoSeasons, OfTwentyOnePlayersGiveTheStandingsOfASpreadsheet) {
  Words first = {"season",           "cup", "--title",      "18MEX",      "--points",   "10,6,3,1",
                 "--forfeit-points", "-1",  "--tie-breaks", "wins,worth", "--promoted", "2",
                 "--rated"};
  for (const Words& division : divisions_) {
    first.insert(first.end(), {"--division", fmt::format("{}", fmt::join(division, ","))});
  }
  League(first);
  League({"draw", "cup", "--seed", "1"});
  v1::Season season = Season();
  ExpectBalancedSchedule(season);
  PlayHosted(season.fixtures(0));
  PlayWithForfeit(season.fixtures(3));
  PlayWithSubstitute(season.fixtures(8));
  EXPECT_THAT(TryCommand({"close", "cup"}).errors, HasSubstr("these fixtures first: 2, 3, 5,"));
  ImportTheRest(season);
  ExpectStandings(1);
  Correct(1);
  Correct(20);
  ExpectStandings(1);
  EXPECT_THAT(
      Rows(Report().sheets(1), {"zone"}),
      testing::ElementsAre("promotion", "promotion", "", "", "", "relegation", "relegation"));
  League({"close", "cup"});
  const std::string first_standings = Report().DebugString();

  League({"season", "cup", "--name", "Autumn"});
  Promote();
  ExpectDivisions();
  League({"draw", "cup", "--seed", "2"});
  season = Season();
  ExpectBalancedSchedule(season);
  sheet_ = {};
  PlayWithForfeit(season.fixtures(15));
  ImportTheRest(season);
  Correct(2);
  ExpectStandings(2);
  League({"close", "cup"});
  League({"season", "cup"});
  Promote();
  ExpectDivisions();

  const std::string second_standings = Report("season: 2").DebugString();
  archive_.Call(&ArchiveRpc::RebuildArchive);
  EXPECT_EQ(Report("season: 1").DebugString(), first_standings);
  EXPECT_EQ(Report("season: 2").DebugString(), second_standings);
  EXPECT_THAT(Select("SELECT concat_ws(' ', season, count(*), sum(corrected::int)) FROM "
                     "analytics.games WHERE league = 'cup' AND rated GROUP BY season ORDER BY 1"),
              testing::ElementsAre("1 21 2", "2 21 1"));
  EXPECT_THAT(League({"trail", "cup", "--season", "1"}), HasSubstr("A share was missed"));
}

class LeagueManual : public LeagueStack {};

TEST_F(LeagueManual, ItsCommandsWork) {
  for (const char* name : {"Ana", "Ben", "Cy", "Di"}) Register(name);
  files_.Write("games.csv", "game,player,net_worth\n1,Ana,2\n1,Ben,1\n");
  const std::string manual = FileContent("docs/leagues.md");
  std::string script =
      fmt::format(R"(cd "{}"; railhead() {{ "{}" "${{@/#cup/winter}}"; }})", files_.PathOf(""),
                  std::filesystem::absolute(CLI_PROGRAM).string());
  for (std::size_t start = 0; (start = manual.find("```sh", start)) != std::string::npos;) {
    start = manual.find('\n', start);
    script += manual.substr(start, manual.find("```", start) - start);
  }
  const Finished run =
      RunToEnd({.arguments = {"bash", "-ec", script},
                .variables = {"RAILHEAD_STATISTICS_ADDRESS=" + statistics_.address(),
                              std::string("RAILHEAD_TOKEN=") + kServiceKey}});
  EXPECT_EQ(run.exit_code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("Promoted: Flo. Relegated: Di."));
  EXPECT_THAT(run.output, HasSubstr("meets each other player twice"));
}

}  // namespace
}  // namespace railhead::test
