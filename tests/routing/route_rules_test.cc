#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "engine/routing/solver.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/brute_force.h"
#include "tests/routing/solution_check.h"

namespace railhead::routing {
namespace {

using ::testing::AnyOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

constexpr int kTown = 1;
constexpr std::uint8_t kCities = 0b01;
constexpr std::uint8_t kTowns = 0b10;

// Cities in a row, link i using track i, with one token and one unlimited train.
RouteProblem Line(const std::vector<Money>& values, int token) {
  RouteProblem problem{.trains = {{.stop_value = values}}};
  problem.stops.resize(values.size());
  problem.stops[token].token = true;
  for (int stop = 1; stop < std::ssize(values); ++stop)
    AddLink(problem, stop - 1, stop, {stop - 1});
  return problem;
}

// Holds the oracle to the same worked examples as the solver.
Money Best(const RouteProblem& problem) {
  EXPECT_EQ(FindFault(problem), std::nullopt);
  const Solution solution = Solve(problem);
  EXPECT_EQ(FindBreach(problem, solution), "");
  EXPECT_TRUE(solution.optimal);
  EXPECT_EQ(solution.revenue, BruteForceRevenue(problem));
  return solution.revenue;
}

TEST(RouteRules, NothingRunsWithoutTrainsTrackOrToken) {
  EXPECT_EQ(Best({}), 0);
  EXPECT_EQ(Best(Line({50}, 0)), 0);
  RouteProblem problem = Line({10, 20}, 0);
  EXPECT_EQ(Best(problem), 30);
  problem.stops[0].token = false;
  EXPECT_EQ(Best(problem), 0);
}

TEST(RouteRules, RouteRunsBothWaysFromItsToken) {
  const Solution solution = Solve(Line({10, 20, 30}, 1));
  ASSERT_EQ(solution.routes.size(), 1);
  EXPECT_THAT(solution.routes[0].stops, AnyOf(ElementsAre(0, 1, 2), ElementsAre(2, 1, 0)));
  EXPECT_EQ(solution.revenue, 60);
}

TEST(RouteRules, VisitQuotaLeavesOtherKindsFree) {
  RouteProblem problem = Line({20, 10, 30, 10, 90}, 0);
  problem.stops[1].kind = problem.stops[3].kind = kTown;
  problem.trains[0].quotas = {{.kinds = kCities, .visit = 2}};
  EXPECT_EQ(Best(problem), 70);
}

TEST(RouteRules, BlockingStopOnlyEndsARoute) {
  RouteProblem problem = Line({10, 20, 40}, 0);
  problem.stops[1].blocks = true;
  EXPECT_EQ(Best(problem), 30);
}

TEST(RouteRules, BlockingStopBlocksEvenWithAToken) {
  RouteProblem problem = Line({10, 20, 40}, 1);
  problem.stops[1].blocks = true;
  EXPECT_EQ(Best(problem), 60);
}

TEST(RouteRules, RouteVisitsOneStopOfAGroup) {
  RouteProblem problem = Line({50, 20, 40}, 1);
  problem.stops[0].group = problem.stops[2].group = 9;
  EXPECT_EQ(Best(problem), 70);
}

TEST(RouteRules, RouteCannotReverseAtASwitch) {
  RouteProblem problem = Line({10, 20, 40}, 1);
  problem.track = {0, 0};
  EXPECT_EQ(Best(problem), 60);
}

TEST(RouteRules, LinkThatLoopsOrRepeatsItsTrackIsNeverUsed) {
  RouteProblem problem = Line({10, 20, 40}, 0);
  problem.links.pop_back();
  AddLink(problem, 1, 1, {5});
  AddLink(problem, 1, 2, {6, 7, 6});
  EXPECT_EQ(Best(problem), 30);
}

TEST(RouteRules, SecondTrainNeedsItsOwnLane) {
  RouteProblem problem = Line({10, 20}, 0);
  problem.trains.push_back(problem.trains[0]);
  EXPECT_EQ(Best(problem), 30);
  AddLink(problem, 0, 1, {1});
  EXPECT_EQ(Best(problem), 60);
}

TEST(RouteRules, LongTrainGivesUpTrackWhenThatEarnsMore) {
  RouteProblem problem = Line({30, 50, 40}, 1);
  problem.trains.push_back({.stop_value = {30, 50, 40}, .max_paid_stops = 2});
  EXPECT_EQ(Best(problem), 170);
}

TEST(RouteRules, PoorerTrainStaysIdle) {
  RouteProblem problem = Line({10, 20}, 0);
  problem.trains.push_back({.stop_value = {20, 40}});
  const Solution solution = Solve(problem);
  ASSERT_EQ(solution.routes.size(), 1);
  EXPECT_EQ(solution.routes[0].train, 1);
}

TEST(RouteRules, LengthsAddUpAndBarredLinksAreClosed) {
  RouteProblem problem = Line({10, 20, 40}, 0);
  problem.trains[0].link_length = {2, 3};
  problem.trains[0].max_length = 5;
  EXPECT_EQ(Best(problem), 70);
  problem.trains[0].max_length = 4;
  EXPECT_EQ(Best(problem), 30);
  problem.trains[0].link_length = {kBarred, 0};
  EXPECT_EQ(Best(problem), 0);
}

TEST(RouteRules, RouteNeedsTwoStopsThatCount) {
  RouteProblem problem = Line({10, 90}, 0);
  problem.stops[1].counts_to_minimum = false;
  EXPECT_EQ(Best(problem), 0);
  problem = Line({0, 10, 90}, 1);
  problem.stops[2].counts_to_minimum = false;
  EXPECT_EQ(Best(problem), 100);
}

TEST(RouteRules, BestTownsFillThePlacesThatCitiesLeave) {
  RouteProblem problem = Line({5, 10, 20, 30}, 0);
  problem.stops[1].kind = problem.stops[2].kind = kTown;
  problem.trains[0].unskippable_kinds = kCities;
  problem.trains[0].max_paid_stops = 3;
  EXPECT_EQ(Best(problem), 55);
  problem.trains[0].quotas = {{.kinds = kTowns, .pay = 0}};
  EXPECT_EQ(Best(problem), 35);
}

TEST(RouteRules, SkippingTrainMustBePaidForAToken) {
  RouteProblem problem = Line({10, 50, 60}, 0);
  problem.trains[0].unskippable_kinds = 0;
  problem.trains[0].max_paid_stops = 2;
  EXPECT_EQ(Best(problem), 70);
  EXPECT_THAT(Solve(problem).routes.at(0).paid_stops, UnorderedElementsAre(0, 2));
}

TEST(RouteRules, BonusNeedsAPaidStopFromEachList) {
  RouteProblem problem = Line({10, 20, 50, 30}, 0);
  problem.trains[0].unskippable_kinds = 0;
  problem.trains[0].bonuses = {{.one_of_each = {{1}, {3}}, .value = 40}};
  EXPECT_EQ(Best(problem), 150);
  problem.trains[0].max_paid_stops = 3;
  EXPECT_EQ(Best(problem), 100);
  problem.trains[0].max_paid_stops = 2;
  EXPECT_EQ(Best(problem), 60);
}

TEST(RouteRules, RouteDoesNotEndOnAStopThatAddsNothing) {
  EXPECT_THAT(Solve(Line({0, 10, 20, 0}, 1)).routes.at(0).stops, UnorderedElementsAre(1, 2));
}

TEST(SolutionCheck, NoticesAlteredSolutions) {
  RouteProblem problem = Line({10, 20, 30}, 0);
  const Solution solution = Solve(problem);

  Solution richer = solution;
  ++richer.routes[0].revenue;
  EXPECT_THAT(FindBreach(problem, richer), HasSubstr("revenue is wrong"));

  Solution doubled = solution;
  doubled.routes.push_back(solution.routes[0]);
  doubled.routes[1].train = 1;
  problem.trains.push_back(problem.trains[0]);
  EXPECT_THAT(FindBreach(problem, doubled), HasSubstr("track is used twice"));

  problem.trains[0].quotas = {{.kinds = kCities, .visit = 2}};
  EXPECT_THAT(FindBreach(problem, solution), HasSubstr("visit quota"));
  problem.stops[1].blocks = true;
  EXPECT_THAT(FindBreach(problem, solution), HasSubstr("blocking stop"));
}

}  // namespace
}  // namespace railhead::routing
