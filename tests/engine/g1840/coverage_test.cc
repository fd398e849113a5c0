#include "tests/engine/support/coverage.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace railhead::g1840 {
namespace {

constexpr char kTestFolder[] = "tests/engine/g1840";
constexpr char kChecklist[] = "../shared/rules/1840.md";

TEST(Coverage, EveryItemOfTheChecklistIsNamedByATest) {
  if (!std::filesystem::exists(kChecklist)) GTEST_SKIP() << kChecklist << " is absent";
  const Checklist checklist = ReadChecklist(kChecklist, RuleOrNumberedItem);
  EXPECT_EQ(checklist.parts, "ABDE");
  EXPECT_EQ(NamedByNoTest(kTestFolder, checklist.items), Items());
}

TEST(Coverage, EveryOptionAndSwitchIsNamedByATest) {
  EXPECT_EQ(NamedByNoTest(kTestFolder, OptionsAndSwitches("1840")), Items());
}

}  // namespace
}  // namespace railhead::g1840
