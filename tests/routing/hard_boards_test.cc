#include "tests/support/hard_boards.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "engine/mechanics/run_check.h"
#include "engine/mechanics/run_problem.h"
#include "engine/routing/solver.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/brute_force.h"
#include "tests/routing/solution_check.h"

namespace railhead::test {
namespace {

using routing::Solution;
using routing::Solve;

const std::vector<HardBoard>& Boards() {
  static const std::vector<HardBoard> kBoards = HardBoards();
  return kBoards;
}

void ExpectProvedAndLegal(const HardBoard& board) {
  SCOPED_TRACE(board.name);
  const RunProblem problem = BuildRunProblem(board.view(), board.company);
  ASSERT_EQ(routing::FindFault(problem.problem), std::nullopt);
  const Solution solution = Solve(problem.problem);
  EXPECT_TRUE(solution.optimal);
  EXPECT_EQ(solution.upper_bound, solution.revenue);
  const std::optional<RunTrains> run = ToRun(problem, solution);
  ASSERT_TRUE(run);
  std::vector<Money> revenues;
  EXPECT_FALSE(CheckRun(board.view(), board.company, *run, revenues));
  EXPECT_EQ(std::accumulate(revenues.begin(), revenues.end(), 0), solution.revenue);
}

TEST(HardBoards, EachOfTheBenchmarksIsProvedBestAndPassesTheEnginesCheck) {
  std::set<std::string> titles;
  for (const HardBoard& board : HardBoards(kBenchmarkMaps)) {
    titles.emplace(board.rules->data().name);
    EXPECT_GE(board.problem.links.size(), 20U) << board.name;
    ExpectProvedAndLegal(board);
  }
  EXPECT_EQ(titles.size(), 5U);
}

TEST(HardBoards, SoIsEachRunOfTheStateRailway) {
  std::size_t most_trains = 0;
  for (const HardBoard& board : StateRailwayRuns(kBenchmarkStateRailwayGames)) {
    most_trains = std::max(most_trains, board.problem.trains.size());
    ExpectProvedAndLegal(board);
  }
  EXPECT_GE(most_trains, 6U);
}

TEST(HardBoards, RoutesDependOnNeitherThreadCountNorInstructions) {
  for (const HardBoard& board : Boards()) {
    const Solution plain = Solve(board.problem);
    EXPECT_TRUE(plain == Solve(board.problem, {.threads = 4})) << board.name;
    EXPECT_TRUE(plain == Solve(board.problem, {.portable = true})) << board.name;
  }
}

// The two share no bound. Boards with more trains take the quick search too long.
TEST(HardBoards, QuickAndLongSearchAgree) {
  for (const HardBoard& board : Boards()) {
    if (board.problem.trains.size() > 2 || board.problem.links.size() > 100) continue;
    EXPECT_EQ(Solve(board.problem, {.quick_steps = routing::kUnlimited}).revenue,
              Solve(board.problem, {.quick_steps = 0}).revenue)
        << board.name;
  }
}

TEST(HardBoards, SolverEqualsBruteForceOnSicily) {
  int compared = 0;
  for (const HardBoard& board : Boards()) {
    if (board.rules->data().name != "1849" || board.problem.trains.size() > 2) continue;
    EXPECT_EQ(Solve(board.problem).revenue, routing::BruteForceRevenue(board.problem))
        << board.name;
    ++compared;
  }
  EXPECT_EQ(compared, 9);
}

TEST(HardBoards, AStopLeavesLegalRoutesAndATrueBound) {
  int unproved = 0;
  for (const HardBoard& board : Boards()) {
    const Money best = Solve(board.problem).revenue;
    for (const int asks : {1, 6, 20, 140}) {
      int asked = 0;
      const Solution solution =
          Solve(board.problem, {.should_stop = [&] { return ++asked == asks; }});
      EXPECT_LE(asked, asks) << board.name;
      EXPECT_EQ(routing::FindBreach(board.problem, solution), "") << board.name;
      EXPECT_LE(solution.revenue, best) << board.name;
      EXPECT_GE(solution.upper_bound, best) << board.name;
      unproved += solution.optimal ? 0 : 1;
    }
  }
  EXPECT_GT(unproved, 50);
}

// The rules pay a train for its best stops, and refuse a run that claims less.
TEST(HardBoards, AStopLeavesNoRouteWithTheWrongStopsPaid) {
  // On this board the long search meets a route with a poor choice first.
  for (const HardBoard& board : FullyBuiltBoards("1861", {}, 6, {{"6", "7", "8", "5+5E"}})) {
    const RunProblem problem = BuildRunProblem(board.view(), board.company);
    for (int asks = 1; asks <= 60; ++asks) {
      int asked = 0;
      const Solution solution =
          Solve(problem.problem, {.should_stop = [&] { return ++asked == asks; }});
      std::vector<Money> revenues;
      EXPECT_FALSE(
          CheckRun(board.view(), board.company, ToRun(problem, solution).value(), revenues))
          << board.name << " stopped at " << asks;
      if (solution.optimal) break;
    }
  }
}

TEST(JoinCopies, MakesALegalMapThatEarnsAtLeastAsMuch) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const routing::RouteProblem one = routing::GenerateGaugeBoard(seed, 12);
    const routing::RouteProblem ten = routing::JoinCopies(one, 10);
    ASSERT_EQ(routing::FindFault(ten), std::nullopt);
    EXPECT_EQ(ten.links.size(), 10 * one.links.size() + 27);
    EXPECT_GE(Solve(ten).revenue, Solve(one).revenue);
  }
}

}  // namespace
}  // namespace railhead::test
