#include "tests/engine/support/coverage.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace railhead::g1849 {
namespace {

constexpr char kTestFolder[] = "tests/engine/g1849";
constexpr char kChecklist[] = "../shared/rules/1849.md";

// A rule, a ruling, a switch, an example or a trap.
std::string ItemOf(const ChecklistLine& line) {
  if (line.part == 'A') return line.Between("- **", "**") + line.Between("| **", "**");
  if (line.part == 'C') return line.Between("| `", "`");
  if (line.part == 'E') return line.HasDigitAt(0) ? "Trap " + line.Between("", ".") : "";
  return line.HasDigitAt(3) ? line.Between("| ", " ") : "";
}

TEST(Coverage, EveryItemOfTheChecklistIsNamedByATest) {
  if (!std::filesystem::exists(kChecklist)) GTEST_SKIP() << kChecklist << " is absent";
  const Checklist checklist = ReadChecklist(kChecklist, ItemOf);
  EXPECT_EQ(checklist.parts, "ABCDE");
  EXPECT_EQ(NamedByNoTest(kTestFolder, checklist.items), Items());
}

TEST(Coverage, EveryOptionAndSwitchIsNamedByATest) {
  EXPECT_EQ(NamedByNoTest(kTestFolder, OptionsAndSwitches("1849")), Items());
}

}  // namespace
}  // namespace railhead::g1849
