// Reads the sources of this folder, to find what no test names.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

#include "engine/titles/registry.h"

namespace railhead::g18mex {
namespace {

constexpr char kTestFolder[] = "tests/engine/g18mex";
constexpr char kChecklist[] = "../shared/rules/18mex.md";

std::vector<std::string> LinesOf(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

std::vector<std::string> SourceLines() {
  std::vector<std::string> lines;
  for (const auto& file : std::filesystem::directory_iterator(kTestFolder)) {
    for (const std::string& line : LinesOf(file.path())) lines.push_back(line);
  }
  return lines;
}

// The items of the comments directly above tests, such as "MEX-3.2d", "Trap 3" or "hard_rust_t4".
std::set<std::string> NamedAboveTests() {
  std::set<std::string> names;
  std::string comment;
  for (std::string line : SourceLines()) {
    if (line.starts_with("// ")) {
      std::replace_if(line.begin(), line.end(), [](char c) { return c == ';' || c == '`'; }, ',');
      comment += line.substr(2) + ",";
      continue;
    }
    std::istringstream items(line.starts_with("TEST(") ? comment : "");
    for (std::string item; std::getline(items >> std::ws, item, ',');) names.insert(item);
    comment.clear();
  }
  return names;
}

// Empty unless the line of the checklist starts a rule, a ruling, a switch, an example or a trap.
std::string ItemOf(const std::string& line, char part) {
  const auto between = [&](const std::string& open, const std::string& close) {
    if (!line.starts_with(open)) return std::string();
    return line.substr(open.size(), line.find(close, open.size()) - open.size());
  };
  const auto is_digit = [&](std::size_t at) { return at < line.size() && std::isdigit(line[at]); };
  if (part == 'A') return between("- **", "**") + between("| **", "**");
  if (part == 'C') return between("| `", "`");
  if (part == 'E') return is_digit(0) ? "Trap " + between("", ".") : "";
  return is_digit(3) ? between("| ", " ") : "";
}

TEST(Coverage, EveryItemOfTheChecklistIsNamedByATest) {
  if (!std::filesystem::exists(kChecklist)) GTEST_SKIP() << kChecklist << " is absent";
  const std::set<std::string> named = NamedAboveTests();
  std::set<char> parts_with_items;
  char part = ' ';
  for (const std::string& line : LinesOf(kChecklist)) {
    if (line.starts_with("## ")) part = line[3];
    const std::string item = ItemOf(line, part);
    if (item.empty()) continue;
    parts_with_items.insert(part);
    EXPECT_TRUE(named.contains(item)) << "no test names " << item;
  }
  EXPECT_EQ(std::string(parts_with_items.begin(), parts_with_items.end()), "ABCDE");
}

TEST(Coverage, EveryOptionAndSwitchIsNamedByATest) {
  const std::set<std::string> named = NamedAboveTests();
  const TitleRegistry titles = AllTitles();
  for (const auto variants : {titles.Get("18MEX").options, titles.Get("18MEX").site_switches}) {
    for (const NamedRule& variant : variants) {
      EXPECT_TRUE(named.contains(std::string(variant.name))) << "no test names " << variant.name;
    }
  }
}

// Lower case, without spaces and underscores, so that POOL_LIMIT matches its enumerator.
std::string Squeezed(std::string_view text) {
  std::string squeezed;
  for (const char c : text) {
    if (c != ' ' && c != '_')
      squeezed += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  return squeezed;
}

TEST(Coverage, EveryRuleIsExpectedByATest) {
  std::string sources;
  for (const std::string& line : SourceLines()) sources += Squeezed(line);
  for (int number = 0; number < kRuleCount; ++number) {
    const std::string_view code = RuleCode(static_cast<Rule>(number));
    const std::string matcher = "isrefused(rule::k" + Squeezed(code);
    EXPECT_TRUE(sources.find(matcher + ")") != std::string::npos ||
                sources.find(matcher + ",") != std::string::npos)
        << "no test provokes " << code;
  }
}

}  // namespace
}  // namespace railhead::g18mex
