#pragma once

#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace railhead::cli {

// Replaces control characters, so that a user's text cannot steer the terminal.
std::string Printable(std::string_view text);

// Aligned columns of printable text. A column of numbers is aligned to the right.
class Table {
 public:
  explicit Table(std::vector<std::string> headings) { AddRow(std::move(headings)); }

  void AddRow(std::vector<std::string> cells);
  // Those of these columns in which no row has anything.
  void DropIfEmpty(std::initializer_list<std::string_view> headings);
  void Print(std::ostream& out) const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace railhead::cli
