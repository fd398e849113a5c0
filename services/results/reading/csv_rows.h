#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace railhead::results {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;  // tidied like names
  bool open_quote = false;         // a quote is never closed, so the cells are a guess
  bool too_wide = false;           // it has something past kMaxColumns

  // Empty for a negative column, and past the row's end.
  std::string_view Cell(int column) const {
    return column >= 0 && column < std::ssize(cells) ? cells[column] : std::string_view();
  }
};

// RFC 4180 with any separator and any line end. A copy reads on from the same place. The text
// must outlive it.
class CsvRows {
 public:
  CsvRows(std::string_view text, char separator) : text_(text), separator_(separator) {}

  // False at the end. Throws Unreadable past kMaxFileLines.
  bool Next(CsvRow& row);

 private:
  std::string ReadCell(CsvRow& row);
  std::size_t ClosingQuote(std::size_t opening) const;
  std::size_t CellEnd(std::size_t from) const;

  std::string_view text_;
  char separator_;
  std::size_t at_ = 0;
  int line_ = 1;
};

}  // namespace railhead::results
