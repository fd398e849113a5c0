#pragma once

#include <string>
#include <string_view>
#include <vector>

// Reads the sources of tests, to find what none of them names. A test names the items of the
// comment directly above it, such as "MEX-3.2d", "Trap 3" or "hard_rust_t4".
namespace railhead {

using Items = std::vector<std::string>;

struct ChecklistLine {
  char part;  // the letter of its heading
  std::string text;

  // Empty unless the line starts with `open`.
  std::string Between(std::string_view open, std::string_view close) const;
  bool HasDigitAt(std::size_t place) const;
};

struct Checklist {
  Items items;
  std::string parts;  // those that have items
};

// A rule, a ruling, an example or a trap. Part C describes the files of 18xx.games.
std::string RuleOrNumberedItem(const ChecklistLine& line);
// `item_of` gives the item that a line starts, or nothing.
Checklist ReadChecklist(std::string_view path, std::string (*item_of)(const ChecklistLine&));
Items OptionsAndSwitches(std::string_view title);
Items NamedByNoTest(std::string_view folder, const Items& items);
// The codes of the rules that no IsRefused names, in the folder or below it.
Items RulesExpectedByNoTest(std::string_view folder);

}  // namespace railhead
