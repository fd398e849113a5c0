#include "services/league/standings.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "engine/base/random.h"
#include "services/league/promotion.h"

namespace railhead::league {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;
using testing::IsEmpty;

const Scoring kShare{.kind = Scoring::Kind::kShareOfWinner};

Game Placed(const std::vector<int>& places) {
  Game game{.table_size = static_cast<int>(places.size()), .entries = {}};
  for (const int place : places)
    game.entries.push_back({static_cast<int>(game.entries.size()), place});
  return game;
}

// Pairs of player and worth.
Game Scored(const std::vector<std::pair<int, int>>& worths) {
  Game game{.table_size = static_cast<int>(worths.size()), .entries = {}};
  for (const auto& [player, worth] : worths) game.entries.push_back({player, -worth, worth});
  return game;
}

std::vector<double> Points(const Scoring& scoring, const Game& game) {
  std::vector<double> points;
  for (const Score& score : ScoreGame(scoring, game)) points.push_back(score.points);
  return points;
}

// As "1 0=2 3": best first, with = between players of one rank.
std::string Order(int players, const std::vector<Game>& games, const std::vector<TieBreak>& chain,
                  const Scoring& scoring = {.place_points = {{0}}}) {
  std::string order;
  int rank = 0;
  for (const Standing& line : RankPlayers(std::vector<double>(players), games, scoring, chain)) {
    if (rank != 0) order += line.rank == rank ? "=" : " ";
    order += std::to_string(line.player);
    rank = line.rank;
  }
  return order;
}

TEST(PlacePoints, AreSharedEquallyInATie) {
  EXPECT_THAT(Points({}, Placed({2, 1, 4, 3})), ElementsAre(6, 10, 1, 3));
  EXPECT_THAT(Points({}, Placed({1, 1, 3, 3})), ElementsAre(8, 8, 2, 2));
  EXPECT_THAT(Points({}, Placed({1, 1, 1, 1})), ElementsAre(5, 5, 5, 5));
}

TEST(PlacePoints, ComeFromTheShortestListThatHasEnoughPlaces) {
  const Scoring scoring{.place_points = {{12, 8, 5, 2, 1}, {9, 4, 1}}};
  EXPECT_THAT(Points(scoring, Placed({1, 2})), ElementsAre(9, 4));
  EXPECT_THAT(Points(scoring, Placed({1, 2, 3})), ElementsAre(9, 4, 1));
  EXPECT_THAT(Points(scoring, Placed({1, 2, 3, 4})), ElementsAre(12, 8, 5, 2));
  EXPECT_THAT(Points(scoring, Placed({1, 2, 3, 4, 5, 5, 7})),
              ElementsAre(12, 8, 5, 2, 0.5, 0.5, 0));
}

TEST(Forfeit, MovesTheOthersUpAndKeepsTheTablesPoints) {
  Game game = Placed({1, 2, 3, 4});
  game.entries[0].forfeited = true;
  EXPECT_THAT(Points({.place_points = {{10, 6, 3, 1}, {7, 2, 0}}, .forfeit_points = -2}, game),
              ElementsAre(-2, 10, 6, 3));
}

TEST(ShareOfWinner, RunsFromNothingToAHundred) {
  EXPECT_THAT(Points(kShare, Scored({{0, 4000}, {1, 5000}, {2, 0}, {3, -300}})),
              ElementsAre(80, 100, 0, 0));
  Game resigned = Scored({{0, 1000}, {1, 500}, {2, 9000}});
  resigned.entries[2].place = 0;
  EXPECT_THAT(Points(kShare, resigned), ElementsAre(100, 50, 50));
}

TEST(ShareOfWinner, GoesByPlaceWithoutAPositiveWorth) {
  EXPECT_THAT(Points(kShare, Placed({1, 2, 2, 4})), ElementsAre(100, 75, 75, 25));
  EXPECT_THAT(Points(kShare, Scored({{0, 0}, {1, -10}})), ElementsAre(100, 50));
  EXPECT_THAT(Points(kShare, Scored({{0, -5}, {1, -10}})), ElementsAre(100, 50));
}

TEST(Scoring, RefusesListsThatCannotBeUsed) {
  EXPECT_NO_THROW(CheckScoring({.place_points = {{3, -1}, {1, 0, 0}}}));
  EXPECT_THROW(CheckScoring({.place_points = {{3, 1}, {2, 0}}}), std::invalid_argument);
  EXPECT_THROW(CheckScoring({.place_points = {{std::nan("")}}}), std::invalid_argument);
  EXPECT_THROW(CheckScoring({.place_points = {{}}}), std::invalid_argument);
  EXPECT_THROW(CheckScoring({.forfeit_points = 1e7}), std::invalid_argument);
}

TEST(Standings, ThreeThirdsTieWithOneWhole) {
  const Game three_way = Scored({{0, 5}, {1, 5}, {2, 5}});
  const std::vector<Game> games = {three_way, three_way, three_way, Scored({{3, 5}, {4, 1}})};
  const Scoring scoring{.place_points = {{0.1}}};
  EXPECT_EQ(Order(5, games, {TieBreak::kWins}, scoring), "0=1=2=3 4");
  EXPECT_EQ(RankPlayers(std::vector<double>(5), games, scoring, {}).front().points, 0.1);
}

TEST(Standings, CountTheBestGamesAndThenTheAdjustment) {
  const std::vector<Game> games = {Placed({1, 2}), Placed({2, 1}), Placed({1, 2})};
  const auto table = RankPlayers(std::vector{-4.5, 0.0, 1.0}, games, {.best_games = 2}, {});
  EXPECT_THAT(table[0].points, DoubleEq(16));
  EXPECT_EQ(table[0].player, 1);
  EXPECT_THAT(table[1].points, DoubleEq(15.5));
  EXPECT_EQ(table[1].games, 3);
  EXPECT_THAT(table[2].points, DoubleEq(1));
}

TEST(TieBreaks, EachPartsPlayersInItsOwnWay) {
  std::vector<Game> games = {Scored({{0, 100}, {1, 99}, {2, 10}}),
                             Scored({{3, 9000}, {2, 8000}, {kGuest, 5}}),
                             Scored({{kGuest, 100}, {1, 98}, {0, 0}})};
  games[2].entries[2].forfeited = true;
  EXPECT_EQ(Order(4, games, {}), "0=1=2=3");
  EXPECT_EQ(Order(4, games, {TieBreak::kWins}), "0=3 1=2");
  EXPECT_EQ(Order(4, games, {TieBreak::kHeadToHead}), "0=1=3 2");
  EXPECT_EQ(Order(4, games, {TieBreak::kShareOfWinner}), "3 1 0 2");
  EXPECT_EQ(Order(4, games, {TieBreak::kTotalWorth}), "3 2 1 0");
  EXPECT_EQ(Order(4, games, {TieBreak::kFewestForfeits}), "1=2=3 0");
  EXPECT_EQ(Order(4, games, {TieBreak::kBestPlaces}), "0=3 1 2");
  EXPECT_EQ(Order(4, games, {TieBreak::kFewestGames}), "3 0=1=2");
}

TEST(TieBreaks, HeadToHeadCountsOnlyThoseWhoAreStillTied) {
  // 0 and 1 have a win each. 0 was ahead of 1, who was ahead of more players in all.
  const std::vector<Game> games = {Scored({{0, 2}, {1, 1}}),
                                   Scored({{1, 4}, {2, 3}, {3, 2}, {4, 1}})};
  EXPECT_EQ(Order(5, games, {TieBreak::kWins, TieBreak::kHeadToHead}), "0 1 2 3 4");
  EXPECT_EQ(Order(5, games, {TieBreak::kHeadToHead}), "1 0=2 3 4");
}

// Players are numbered 10, 11, ... in the top division, 20, 21, ... in the next.
std::vector<std::vector<Finish>> Ladder(const std::vector<int>& sizes) {
  std::vector<std::vector<Finish>> tables;
  for (const int size : sizes) {
    tables.emplace_back();
    for (int line = 0; line < size; ++line) {
      tables.back().push_back({static_cast<int>(10 * tables.size()) + line, line + 1});
    }
  }
  return tables;
}

using Divisions = std::vector<std::vector<int>>;

TEST(Promotion, SwapsTheBottomForTheTop) {
  const Promotion next = Promote(Ladder({4, 4, 3}), 1);
  EXPECT_EQ(next.divisions, (Divisions{{10, 11, 12, 20}, {13, 21, 22, 30}, {23, 31, 32}}));
  EXPECT_THAT(next.ties, IsEmpty());
  EXPECT_EQ(Promote(Ladder({2, 2}), 0).divisions, (Divisions{{10, 11}, {20, 21}}));
}

TEST(Promotion, FillsALeaversPlaceFromBelow) {
  auto tables = Ladder({4, 4, 3});
  tables[0][0].leaves = true;
  tables[1][1].leaves = true;
  EXPECT_EQ(Promote(tables, 1).divisions, (Divisions{{11, 12, 20, 22}, {13, 30, 31, 32}, {23}}));
  tables = Ladder({3, 3});
  tables[0][2].leaves = true;
  EXPECT_EQ(Promote(tables, 1).divisions, (Divisions{{10, 11, 20}, {21, 22}}));
}

TEST(Promotion, ReportsATieOnlyWhereItCrossesALine) {
  auto tables = Ladder({4, 4});
  tables[0][1].rank = 1;
  tables[1][3].rank = 3;
  EXPECT_THAT(Promote(tables, 2).ties, IsEmpty());
  EXPECT_THAT(Promote(tables, 1).ties, IsEmpty());
  EXPECT_EQ(Promote(tables, 3).ties, (Divisions{{10, 11}, {22, 23}}));
}

TEST(Promotion, KeepsEveryStayerWithinOneDivision) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    auto tables = Ladder({random.Below(7), random.Below(7), random.Below(7), random.Below(7)});
    std::vector<int> stayers;
    for (auto& table : tables) {
      for (Finish& line : table) {
        line.leaves = random.Below(4) == 0;
        if (!line.leaves) stayers.push_back(line.player);
      }
    }
    const Divisions next = Promote(tables, random.Below(5)).divisions;
    std::vector<int> placed;
    for (int level = 0; level < 4; ++level) {
      for (const int player : next.at(level)) {
        ASSERT_LE(std::abs(player / 10 - 1 - level), 1) << "trial " << trial;
        placed.push_back(player);
      }
    }
    std::ranges::sort(placed);
    ASSERT_EQ(placed, stayers) << "trial " << trial;
  }
}

}  // namespace
}  // namespace railhead::league
