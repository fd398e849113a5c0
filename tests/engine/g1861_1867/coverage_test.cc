#include "tests/engine/support/coverage.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace railhead::g1861_1867 {
namespace {

constexpr char kTestFolder[] = "tests/engine/g1861_1867";
constexpr char kChecklist[] = "../shared/rules/1861-1867.md";

TEST(Coverage, EveryRuleOrNumberedItemTheChecklistIsNamedByATest) {
  if (!std::filesystem::exists(kChecklist)) GTEST_SKIP() << kChecklist << " is absent";
  const Checklist checklist = ReadChecklist(kChecklist, RuleOrNumberedItem);
  EXPECT_EQ(checklist.parts, "ABDE");
  EXPECT_EQ(NamedByNoTest(kTestFolder, checklist.items), Items());
}

TEST(Coverage, EveryOptionAndSwitchIsNamedByATest) {
  for (const char* title : {"1861", "1867"}) {
    EXPECT_EQ(NamedByNoTest(kTestFolder, OptionsAndSwitches(title)), Items());
  }
}

}  // namespace
}  // namespace railhead::g1861_1867
