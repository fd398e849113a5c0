#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <thread>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/solver.h"
#include "tests/routing/board_generator.h"
#include "tests/routing/brute_force.h"
#include "tests/routing/solution_check.h"

namespace railhead::routing {
namespace {

constexpr std::uint32_t kBoards = 10'000;

RouteProblem BoardNumber(std::uint32_t seed) {
  const int spread = static_cast<int>(seed / 20);
  if (seed % 20 == 0) return GenerateWideBoard(seed, 50 + spread % 170);
  if (seed % 20 < 8) return GenerateCityBoard(seed, 6 + spread % 6);
  return GenerateMixedBoard(seed);
}

testing::AssertionResult IsProvedAt(Money best, const RouteProblem& problem,
                                    const SolveLimits& limits = {}) {
  const Solution solution = Solve(problem, limits);
  const std::string breach = FindBreach(problem, solution);
  if (breach.empty() && solution.optimal && solution.revenue == best) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "found " << solution.revenue << " under a bound of "
                                     << solution.upper_bound << ", not " << best << ". " << breach;
}

TEST(Oracle, SolverEqualsBruteForceWithAndWithoutRoomForLists) {
  for (std::uint32_t seed = 0; seed < kBoards; ++seed) {
    const RouteProblem problem = BoardNumber(seed);
    ASSERT_EQ(FindFault(problem), std::nullopt) << "seed " << seed;
    const Money best = BruteForceRevenue(problem);
    ASSERT_TRUE(IsProvedAt(best, problem)) << "seed " << seed;
    ASSERT_TRUE(IsProvedAt(best, problem, {.max_list_bytes = seed % 2 * 300})) << "seed " << seed;
  }
}

TEST(Oracle, SolverEqualsBruteForceWithManyTrains) {
  int crowded = 0;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    RouteProblem problem = GenerateCityBoard(seed, 6 + static_cast<int>(seed % 3));
    for (std::size_t twin = 0; problem.trains.size() < 5 + seed % 2; ++twin) {
      problem.trains.push_back(RouteProblem::Train(problem.trains[twin]));
    }
    ASSERT_TRUE(IsProvedAt(BruteForceRevenue(problem), problem)) << "seed " << seed;
    crowded += Solve(problem).routes.size() >= 4;
  }
  EXPECT_GT(crowded, 200);
}

// Each train in turn takes its best route on the track that is left.
Money GreedyRevenue(const RouteProblem& problem) {
  RouteProblem rest = problem;
  std::vector<int> used;
  Money revenue = 0;
  for (const RouteProblem::Train& train : problem.trains) {
    rest.trains = {train};
    rest.trains[0].link_length.resize(problem.links.size());
    for (int i = 0; i < std::ssize(problem.links); ++i) {
      const auto first = problem.track.begin() + problem.links[i].first_track;
      const auto last = first + problem.links[i].track_count;
      if (std::find_first_of(first, last, used.begin(), used.end()) != last) {
        rest.trains[0].link_length[i] = kBarred;
      }
    }
    for (const SolvedRoute& route : Solve(rest).routes) {
      revenue += route.revenue;
      for (const int link : route.links) {
        std::copy_n(problem.track.begin() + problem.links[link].first_track,
                    problem.links[link].track_count, std::back_inserter(used));
      }
    }
  }
  return revenue;
}

TEST(Oracle, BoardsAreNotTrivial) {
  int earning = 0;
  int three_routes = 0;
  int beating_greed = 0;
  int skipping = 0;
  int wide_stops = 0;
  int wide_track = 0;
  int widest = 0;
  Board board;
  for (std::uint32_t seed = 0; seed < kBoards; ++seed) {
    const RouteProblem problem = BoardNumber(seed);
    const Solution solution = Solve(problem);
    earning += solution.revenue > 0;
    three_routes += solution.routes.size() >= 3;
    beating_greed += solution.revenue > GreedyRevenue(problem);
    skipping += std::ranges::any_of(solution.routes, [](const SolvedRoute& route) {
      return route.paid_stops.size() < route.stops.size();
    });
    board.Contract(problem);
    wide_stops += board.stops().size() > 64;
    wide_track += board.track_bit_count() > 64;
    widest += board.stops().size() > 128;
  }
  EXPECT_GT(earning, 9000);
  EXPECT_GT(three_routes, 2000);
  EXPECT_GT(beating_greed, 2000);
  EXPECT_GT(skipping, 500);
  EXPECT_GT(wide_stops, 300);
  EXPECT_GT(wide_track, 300);
  EXPECT_GT(widest, 100);
}

// These have lists of many blocks, and are too large for brute force.
TEST(Oracle, ListsAndBranchingAgreeOnLargerBoards) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const RouteProblem problem = GenerateCityBoard(seed, 22);
    ASSERT_TRUE(IsProvedAt(Solve(problem, {.max_list_bytes = 0}).revenue, problem))
        << "seed " << seed;
  }
}

TEST(Determinism, RoutesDependOnNeitherThreadNorEarlierProblems) {
  constexpr int kCount = 400;
  std::vector<Solution> forwards(kCount);
  std::vector<Solution> backwards(kCount);
  std::thread other([&] {
    for (int seed = kCount - 1; seed >= 0; --seed) backwards[seed] = Solve(BoardNumber(seed));
  });
  for (int seed = 0; seed < kCount; ++seed) forwards[seed] = Solve(BoardNumber(seed));
  other.join();
  for (int seed = 0; seed < kCount; ++seed) {
    ASSERT_TRUE(forwards[seed] == backwards[seed]) << "seed " << seed;
  }
}

}  // namespace
}  // namespace railhead::routing
