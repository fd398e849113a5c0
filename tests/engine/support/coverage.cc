#include "tests/engine/support/coverage.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "engine/titles/registry.h"

namespace railhead {
namespace {

std::vector<std::string> LinesOf(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

std::vector<std::string> SourceLines(std::string_view folder) {
  std::vector<std::string> lines;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (!file.is_regular_file()) continue;
    for (const std::string& line : LinesOf(file.path())) lines.push_back(line);
  }
  return lines;
}

std::set<std::string> NamedAboveTests(std::string_view folder) {
  std::set<std::string> names;
  std::string comment;
  for (std::string line : SourceLines(folder)) {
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

// Lower case, without spaces and underscores, so that POOL_LIMIT matches its enumerator.
std::string Squeezed(std::string_view text) {
  std::string squeezed;
  for (const char c : text) {
    if (c != ' ' && c != '_')
      squeezed += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  return squeezed;
}

}  // namespace

std::string ChecklistLine::Between(std::string_view open, std::string_view close) const {
  if (!text.starts_with(open)) return {};
  return text.substr(open.size(), text.find(close, open.size()) - open.size());
}

bool ChecklistLine::HasDigitAt(std::size_t place) const {
  return place < text.size() && std::isdigit(static_cast<unsigned char>(text[place])) != 0;
}

std::string RuleOrNumberedItem(const ChecklistLine& line) {
  if (line.part == 'A') return line.Between("- **", "**");
  if (line.part == 'C' || !line.HasDigitAt(0)) return "";
  const std::string number = line.Between("", ".");
  return (line.part == 'B' ? "B" : line.part == 'D' ? "Example " : "Trap ") + number;
}

Checklist ReadChecklist(std::string_view path, std::string (*item_of)(const ChecklistLine&)) {
  Checklist checklist;
  char part = ' ';
  for (const std::string& line : LinesOf(path)) {
    if (line.starts_with("## ")) part = line[3];
    const std::string item = item_of({part, line});
    if (item.empty()) continue;
    checklist.items.push_back(item);
    if (!checklist.parts.ends_with(part)) checklist.parts += part;
  }
  return checklist;
}

Items OptionsAndSwitches(std::string_view title) {
  const TitleRegistry titles = AllTitles();
  Items names;
  for (const auto variants : {titles.Get(title).options, titles.Get(title).site_switches}) {
    for (const NamedRule& variant : variants) names.emplace_back(variant.name);
  }
  return names;
}

Items NamedByNoTest(std::string_view folder, const Items& items) {
  const std::set<std::string> named = NamedAboveTests(folder);
  Items missing = items;
  std::erase_if(missing, [&](const std::string& item) { return named.contains(item); });
  return missing;
}

Items RulesExpectedByNoTest(std::string_view folder) {
  std::string sources;
  for (const std::string& line : SourceLines(folder)) sources += Squeezed(line);
  Items missing;
  for (int number = 0; number < kRuleCount; ++number) {
    const std::string_view code = RuleCode(static_cast<Rule>(number));
    const std::string matcher = "isrefused(rule::k" + Squeezed(code);
    if (sources.find(matcher + ")") == std::string::npos &&
        sources.find(matcher + ",") == std::string::npos)
      missing.emplace_back(code);
  }
  return missing;
}

}  // namespace railhead
