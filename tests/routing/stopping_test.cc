#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "engine/routing/size_limits.h"
#include "engine/routing/solver.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/solution_check.h"

namespace railhead::routing {
namespace {

// Says stop when it is asked for the `asks`th time, and fails if it is asked again.
SolveLimits StopAt(int asks) {
  return {.should_stop = [asks]() mutable {
    EXPECT_GT(asks, 0);
    return --asks == 0;
  }};
}

TEST(Stopping, HopelessProblemStillGetsARouteForEachTrain) {
  const RouteProblem problem = GenerateGrid(12, 2);
  const Solution solution = Solve(problem, StopAt(1));
  EXPECT_EQ(FindBreach(problem, solution), "");
  EXPECT_FALSE(solution.optimal);
  EXPECT_EQ(solution.routes.size(), 2);
}

TEST(Stopping, EveryThreadStops) {
  const RouteProblem problem = GenerateGrid(16, 1);
  SolveLimits limits = StopAt(400);
  limits.threads = 4;
  limits.max_table_bytes = 0;
  const Solution solution = Solve(problem, limits);
  EXPECT_EQ(FindBreach(problem, solution), "");
  EXPECT_FALSE(solution.optimal);
}

TEST(Stopping, BestRevenueLiesBetweenTheAnswerAndItsBoundWhereverItStops) {
  int unproved = 0;
  int short_of_best = 0;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    const RouteProblem problem =
        seed % 10 == 0 ? GenerateTramNetwork(seed, 8, 8) : GenerateCityBoard(seed, 28);
    const Money best = Solve(problem).revenue;
    for (const int asks : {1, 2, 3, 5, 8, 13, 40}) {
      SolveLimits limits = StopAt(asks);
      if (seed % 3 != 0) limits.quick_steps = 0;
      if (seed % 3 == 2) limits.threads = 2;
      const Solution solution = Solve(problem, limits);
      ASSERT_EQ(FindBreach(problem, solution), "") << "seed " << seed;
      ASSERT_LE(solution.revenue, best) << "seed " << seed;
      ASSERT_GE(solution.upper_bound, best) << "seed " << seed;
      unproved += !solution.optimal;
      short_of_best += solution.revenue < best;
    }
  }
  EXPECT_GT(unproved, 100);
  EXPECT_GT(short_of_best, 30);
}

struct Path {
  std::string name;
  RouteProblem problem;
  SolveLimits limits;
};

RouteProblem CityBoardWith(int trains, int cities) {
  RouteProblem problem = GenerateGrid(6, trains);
  for (RouteProblem::Train& train : problem.trains) train.quotas = {{.kinds = 1, .visit = cities}};
  return problem;
}

std::vector<Path> Paths() {
  return {{"quick walk", CityBoardWith(1, 22), {.quick_steps = kUnlimited}},
          {"quick lists", CityBoardWith(3, 7), {.quick_steps = kUnlimited}},
          {"guided walk", CityBoardWith(1, 20), {.quick_steps = 0}},
          {"guided walk on threads", CityBoardWith(1, 20), {.threads = 3, .quick_steps = 0}},
          {"branch and price", CityBoardWith(6, 6), {}},
          {"sweep", GenerateGrid(7, 1), {.quick_steps = 0}},
          {"sweep for two trains", GenerateGrid(4, 2), {.quick_steps = 0}},
          {"walk in parts", CityBoardWith(1, 22), {.max_table_bytes = 0, .quick_steps = 0}},
          {"walk on threads",
           CityBoardWith(1, 22),
           {.max_table_bytes = 0, .threads = 3, .quick_steps = 0}}};
}

// Stops each at its first ask, and then ever later until it finishes first.
TEST(Stopping, EachPathStopsWhenAskedWithLegalRoutesAndATrueBound) {
  for (const Path& path : Paths()) {
    SCOPED_TRACE(path.name);
    const Money best = Solve(path.problem).revenue;
    int unproved = 0;
    for (int asks = 1;; asks += 1 + asks / 2) {
      SolveLimits limits = path.limits;
      limits.should_stop = StopAt(asks).should_stop;
      const Solution solution = Solve(path.problem, limits);
      ASSERT_EQ(FindBreach(path.problem, solution), "") << asks;
      ASSERT_GT(solution.revenue, 0) << asks;
      ASSERT_LE(solution.revenue, best) << asks;
      ASSERT_GE(solution.upper_bound, best) << asks;
      ASSERT_EQ(solution.optimal, solution.revenue == solution.upper_bound) << asks;
      if (solution.optimal) break;
      ++unproved;
    }
    EXPECT_GT(unproved, 1);
  }
}

TEST(Stopping, ChoiceOfPaidStopsCanBeStoppedToo) {
  RouteProblem problem = GenerateGrid(8, 1);
  RouteProblem::Train& train = problem.trains[0];
  train.unskippable_kinds = 0;
  train.max_paid_stops = 20;
  for (int stop = 0; stop < kMaxBonuses; ++stop) {
    train.bonuses.push_back({.one_of_each = {{stop}, {63 - stop}}, .value = 500});
  }
  const Solution solution = Solve(problem, StopAt(50));
  EXPECT_EQ(FindBreach(problem, solution), "");
  EXPECT_FALSE(solution.optimal);
}

TEST(Stopping, LargestProblemGetsALegalAnswer) {
  RouteProblem problem;
  problem.stops.assign(kMaxStops, {.token = true});
  for (int link = 0; link < kMaxLinks; ++link) {
    AddLink(problem, link % kMaxStops, (link + 1 + link / kMaxStops) % kMaxStops, {link});
  }
  for (int train = 0; train < kMaxTrains; ++train) {
    problem.trains.push_back({.stop_value = std::vector<Money>(kMaxStops, kMaxValue - train)});
  }
  ASSERT_EQ(FindFault(problem), std::nullopt);
  const Solution solution = Solve(problem, StopAt(100));
  EXPECT_EQ(FindBreach(problem, solution), "");
  EXPECT_GE(solution.revenue, kMaxStops * kMaxValue);
}

}  // namespace
}  // namespace railhead::routing
