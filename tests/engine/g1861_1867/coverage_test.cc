#include "tests/engine/support/coverage.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace railhead::g1861_1867 {
namespace {

constexpr char kTestFolder[] = "tests/engine/g1861_1867";
constexpr char kChecklist[] = "../shared/rules/1861-1867.md";

// A rule, a ruling, an example or a trap. Part C describes the files of 18xx.games.
std::string ItemOf(const ChecklistLine& line) {
  if (line.part == 'A') return line.Between("- **", "**");
  if (line.part == 'C' || !line.HasDigitAt(0)) return "";
  const std::string number = line.Between("", ".");
  return (line.part == 'B' ? "B" : line.part == 'D' ? "Example " : "Trap ") + number;
}

TEST(Coverage, EveryItemOfTheChecklistIsNamedByATest) {
  if (!std::filesystem::exists(kChecklist)) GTEST_SKIP() << kChecklist << " is absent";
  const Checklist checklist = ReadChecklist(kChecklist, ItemOf);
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
