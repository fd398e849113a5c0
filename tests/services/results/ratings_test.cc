#include <gmock/gmock.h>

#include <cmath>
#include <iterator>

#include "services/results/leaderboard.h"
#include "tests/services/results/read_as.h"
#include "tests/support/recorded_games.h"

namespace railhead::results {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

// For two new players each chance is a half, so omega is a half and delta a quarter.
TEST(OpenSkill, MovesTwoNewPlayersAsTheFormulasSay) {
  const double variance = 625.0 / 9 + 1.0 / 144;
  const double spread = std::sqrt(2 * (variance + 625.0 / 36));
  const double sigma =
      std::sqrt(variance * (1 - std::pow(variance, 1.5) / std::pow(spread, 3) / 4));
  const std::vector<Skill> after = SkillsAfter(std::vector<Skill>(2), std::vector{2, 1});
  EXPECT_NEAR(after[0].mu, 25 - variance / spread / 2, 1e-12);
  EXPECT_NEAR(after[1].mu, 25 + variance / spread / 2, 1e-12);
  EXPECT_NEAR(after[0].sigma, sigma, 1e-12);
  EXPECT_NEAR(after[1].sigma, sigma, 1e-12);
}

TEST(OpenSkill, TakesFromTheFavouriteInATie) {
  const std::vector<Skill> after =
      SkillsAfter(std::vector<Skill>{{30, 4}, {20, 4}}, std::vector{1, 1});
  EXPECT_LT(after[0].mu, 30);
  EXPECT_NEAR(after[0].mu + after[1].mu, 50, 1e-12);
}

TEST(OpenSkill, IsSurerOfALeadAmongKnownPlayers) {
  const std::vector<Skill> known = {{30, 1}, {20, 1}};
  const double spread = std::sqrt(2 * (1 + 1.0 / 144 + 625.0 / 36));
  EXPECT_NEAR(ChanceAhead(known, 0, 1), 1 / (1 + std::exp(-10 / spread)), 1e-12);
  EXPECT_NEAR(ChanceAhead(known, 0, 1) + ChanceAhead(known, 1, 0), 1, 1e-12);
  EXPECT_LT(ChanceAhead(std::vector<Skill>{{30, 8}, {20, 8}}, 0, 1), ChanceAhead(known, 0, 1));
}

TEST(OpenSkill, MatchesTheReferenceGames) {
  SKIP_WITHOUT_SHARED();
  std::istringstream lines(test::ReadWhole(test::Shared("ratings/single-games.jsonl")));
  int games = 0;
  for (std::string line; std::getline(lines, line); ++games) {
    // The numbers of a line are mu and sigma before, the places, and mu and sigma after.
    std::string spaced = line;
    std::ranges::replace_if(spaced, [](char byte) { return byte < '-' || byte > '9'; }, ' ');
    std::istringstream stream(spaced);
    const std::vector<double> numbers{std::istream_iterator<double>(stream), {}};
    const std::size_t players = numbers.size() / 5;
    ASSERT_EQ(numbers.size(), players * 5) << line;
    std::vector<Skill> before;
    std::vector<int> places;
    for (std::size_t player = 0; player < players; ++player) {
      before.push_back({numbers[2 * player], numbers[2 * player + 1]});
      places.push_back(static_cast<int>(numbers[2 * players + player]));
    }
    const std::vector<Skill> after = SkillsAfter(before, places);
    for (std::size_t player = 0; player < players; ++player) {
      EXPECT_NEAR(after[player].mu, numbers[3 * players + 2 * player], 1e-9) << line;
      EXPECT_NEAR(after[player].sigma, numbers[3 * players + 2 * player + 1], 1e-9) << line;
    }
  }
  EXPECT_GT(games, 0);
}

TEST(Elo, SharesOneStakeAmongAPlayersMatches) {
  EXPECT_THAT(ElosAfter(std::vector(2, kFirstElo), std::vector{1, 2}), ElementsAre(1516, 1484));
  EXPECT_THAT(ElosAfter(std::vector(3, kFirstElo), std::vector{1, 2, 2}),
              ElementsAre(1516, 1492, 1492));
  EXPECT_NEAR(EloChanceAhead(1900, 1500), 10.0 / 11, 1e-12);
  EXPECT_THAT(
      ElosAfter(std::vector{1900.0, 1500.0}, std::vector{2, 1}),
      ElementsAre(DoubleNear(1900 - 320.0 / 11, 1e-9), DoubleNear(1500 + 320.0 / 11, 1e-9)));
}

TEST(Leaderboard, CarriesRatingsFromGameToGame) {
  const std::vector<RatedPlayer> board =
      Leaderboard(ReadResultsFile("p1,s1,p2,s2\nZed,2,Ana,1\nZed,2,Ben,1", kUndated).games);
  const std::vector<Skill> first = SkillsAfter(std::vector<Skill>(2), std::vector{1, 2});
  const std::vector<Skill> second = SkillsAfter(std::vector{first[0], Skill()}, std::vector{1, 2});
  ASSERT_EQ(board.size(), 3);
  EXPECT_EQ(board[0].name + board[1].name + board[2].name, "ZedBenAna");
  EXPECT_EQ(board[0].skill, second[0]);
  EXPECT_EQ(board[0].games, 2);
  EXPECT_EQ(board[2].elo, 1484);
}

}  // namespace
}  // namespace railhead::results
