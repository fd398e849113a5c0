#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <thread>
#include <vector>

#include "engine/routing/board.h"
#include "engine/routing/size_limits.h"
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

// Goes straight to the long search, and there to its strongest methods.
const SolveLimits kAtLength{.quick_steps = 0};

TEST(Oracle, SolverEqualsBruteForceByEachMethod) {
  for (std::uint32_t seed = 0; seed < kBoards; ++seed) {
    const RouteProblem problem = BoardNumber(seed);
    ASSERT_EQ(FindFault(problem), std::nullopt) << "seed " << seed;
    const Money best = BruteForceRevenue(problem);
    ASSERT_TRUE(IsProvedAt(best, problem)) << "seed " << seed;
    const std::array others{kAtLength, SolveLimits{.quick_steps = 300},
                            SolveLimits{.max_table_bytes = 0, .quick_steps = 0}};
    ASSERT_TRUE(IsProvedAt(best, problem, others[seed % others.size()])) << "seed " << seed;
  }
}

// Between them these reach each search: quick, guided, swept, and walked in parts on threads.
const std::array kMethods{SolveLimits{},
                          SolveLimits{.quick_steps = 300},
                          kAtLength,
                          SolveLimits{.quick_steps = 0, .portable = true},
                          SolveLimits{.threads = 3, .quick_steps = 0},
                          SolveLimits{.max_table_bytes = 2048, .quick_steps = 0},
                          SolveLimits{.max_table_bytes = 0, .threads = 3, .quick_steps = 0}};

testing::AssertionResult EachMethodEqualsBruteForce(const RouteProblem& problem) {
  if (const auto fault = FindFault(problem)) return testing::AssertionFailure() << *fault;
  const Money best = BruteForceRevenue(problem);
  for (std::size_t method = 0; method < kMethods.size(); ++method) {
    testing::AssertionResult result = IsProvedAt(best, problem, kMethods[method]);
    if (!result) return result << " Method " << method;
  }
  return testing::AssertionSuccess();
}

TEST(Oracle, SolverEqualsBruteForceOnMixedGauges) {
  int changed_by_gauge = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    RouteProblem problem = GenerateGaugeBoard(seed, 8 + static_cast<int>(seed % 7));
    ASSERT_TRUE(EachMethodEqualsBruteForce(problem)) << "seed " << seed;
    const Money best = Solve(problem).revenue;
    for (RouteProblem::Train& train : problem.trains) {
      for (int& length : train.link_length) length = length == kBarred ? 1 : std::min(length, 3);
    }
    changed_by_gauge += Solve(problem).revenue > best;
  }
  EXPECT_GT(changed_by_gauge, 100);
}

TEST(Oracle, SolverEqualsBruteForceOnTramNetworks) {
  int long_routes = 0;
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const RouteProblem problem = GenerateTramNetwork(seed, 4, 3 + static_cast<int>(seed % 3));
    ASSERT_TRUE(EachMethodEqualsBruteForce(problem)) << "seed " << seed;
    for (const SolvedRoute& route : Solve(problem).routes) long_routes += route.stops.size() >= 10;
  }
  EXPECT_GT(long_routes, 100);
}

// Sums near the limit need coarser tables, and strain the linear programme's arithmetic.
TEST(Oracle, LongSearchEqualsBruteForceWithLargeNumbers) {
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    RouteProblem problem = GenerateMixedBoard(seed);
    for (RouteProblem::Train& train : problem.trains) {
      for (Money& value : train.stop_value) value = kMaxValue - value;
      for (int& length : train.link_length) length = length == kBarred ? kBarred : length * 1001;
      if (train.max_length != kUnlimited) train.max_length *= 1001;
    }
    ASSERT_TRUE(IsProvedAt(BruteForceRevenue(problem), problem, kAtLength)) << "seed " << seed;
  }
}

TEST(Oracle, SweepEqualsBruteForceWithMuchAndLittleMemory) {
  for (std::uint32_t seed = 0; seed < 3000; ++seed) {
    RouteProblem problem = GenerateMixedBoard(seed);
    problem.trains.resize(std::min<std::size_t>(problem.trains.size(), 1 + seed % 2));
    for (RouteProblem::Train& train : problem.trains) {
      train = {.stop_value = train.stop_value,
               .link_length = train.link_length,
               .bonuses = train.bonuses};
    }
    const Money best = BruteForceRevenue(problem);
    ASSERT_TRUE(IsProvedAt(best, problem, kAtLength)) << "seed " << seed;
    ASSERT_TRUE(IsProvedAt(best, problem, {.max_table_bytes = 512U << seed % 5, .quick_steps = 0}))
        << "seed " << seed;
  }
}

TEST(Oracle, SolverEqualsBruteForceWithManyTrains) {
  int crowded = 0;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {
    RouteProblem problem = GenerateCityBoard(seed, 6 + static_cast<int>(seed % 3));
    for (std::size_t twin = 0; problem.trains.size() < 5 + seed % 2; ++twin) {
      problem.trains.push_back(RouteProblem::Train(problem.trains[twin]));
    }
    const Money best = BruteForceRevenue(problem);
    ASSERT_TRUE(IsProvedAt(best, problem)) << "seed " << seed;
    ASSERT_TRUE(IsProvedAt(best, problem, kAtLength)) << "seed " << seed;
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

// These are too large for brute force.
TEST(Oracle, QuickAndLongSearchAgreeOnLargerBoards) {
  const SolveLimits only_quick{.quick_steps = kUnlimited};
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const RouteProblem problem =
        seed % 4 == 0 ? GenerateTramNetwork(seed, 6, 6) : GenerateCityBoard(seed, 20);
    ASSERT_TRUE(IsProvedAt(Solve(problem, only_quick).revenue, problem, kAtLength))
        << "seed " << seed;
  }
}

TEST(Determinism, RoutesDependOnNeitherThreadCountNorInstructions) {
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    const RouteProblem problem =
        seed % 2 == 0 ? GenerateCityBoard(seed, 24) : GenerateMixedBoard(seed);
    const Solution plain = Solve(problem, kAtLength);
    ASSERT_TRUE(plain == Solve(problem, {.quick_steps = 0, .portable = true})) << "seed " << seed;
    ASSERT_TRUE(plain ==
                Solve(problem, {.threads = 2 + static_cast<int>(seed % 3), .quick_steps = 0}))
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
