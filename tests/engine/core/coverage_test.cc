#include "tests/engine/support/coverage.h"

#include <gtest/gtest.h>

namespace railhead {
namespace {

// A new title's folder is found without being listed.
TEST(Coverage, EveryRuleIsExpectedByATestOfSomeTitle) {
  EXPECT_EQ(RulesExpectedByNoTest("tests/engine"), Items());
}

}  // namespace
}  // namespace railhead
