// Keeps the fuzz targets working between runs of the fuzzer.

#include <gmock/gmock.h>

#include "tests/fuzz/target.h"

namespace railhead::fuzz {
namespace {

class Fuzzing : public testing::TestWithParam<Target> {};

TEST_P(Fuzzing, SeedsAreTakenAndTheirMutantsAreTakenOrRefusedCleanly) {
  constexpr int kMutants = 600;
  const Target& target = GetParam();
  const std::vector<std::string> seeds = target.seeds();
  for (const std::string& seed : seeds) ASSERT_TRUE(target.check(seed)) << seed;
  Dice dice(1);
  int taken = 0;
  for (int number = 0; number < kMutants; ++number) {
    const std::string mutant = target.mutate(target.mutate(Pick(seeds, dice), dice), dice);
    ASSERT_NO_THROW(taken += target.check(mutant) ? 1 : 0) << testing::PrintToString(mutant);
  }
  EXPECT_GT(taken, kMutants / 50);
  EXPECT_LT(taken, kMutants - kMutants / 50);
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzing, testing::ValuesIn(AllTargets()),
                         [](const auto& instance) { return std::string(instance.param.name); });

}  // namespace
}  // namespace railhead::fuzz
