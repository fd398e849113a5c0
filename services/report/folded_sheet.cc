#include "services/report/folded_sheet.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "railhead/v1/report.pb.h"
#include "services/report/sheet_text.h"

namespace railhead::report {
namespace {

constexpr int kGap = 2;

using Lines = std::vector<std::string>;

// Of UTF-8, in characters.
int Length(const std::string& text) {
  return static_cast<int>(std::ranges::count_if(
      text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

Lines Wrap(const std::string& text, int width) {
  Lines lines;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (lines.empty() || Length(lines.back()) + 1 + Length(word) > width) {
      lines.push_back(word);
    } else {
      lines.back() += " " + word;
    }
  }
  return lines;
}

int UnfoldedWidth(const v1::Sheet& sheet) {
  int total = -kGap;
  for (int index = 0; index < sheet.columns_size(); ++index) {
    int width = Length(sheet.columns(index).heading());
    for (const v1::Sheet::Row& row : sheet.rows())
      width = std::max(width, Length(CellText(sheet.columns(index), row.cells(index))));
    total += kGap + width;
  }
  return total;
}

// That of most estimates; 0 if there are none.
std::int64_t UsualCount(const v1::Sheet& sheet) {
  std::map<std::int64_t, int> cells{{0, 0}};
  for (const v1::Sheet::Row& row : sheet.rows()) {
    for (const v1::Cell& cell : row.cells()) {
      if (cell.has_number() && cell.has_count()) ++cells[cell.count()];
    }
  }
  return std::ranges::max_element(cells, {}, [](const auto& entry) { return entry.second; })->first;
}

// Its rows are the heading, and then those of the sheet.
struct FoldedColumn {
  std::vector<Lines> rows;
  int width = 0;
};

Lines Fold(const v1::Column& column, const v1::Cell& cell, int width, std::int64_t usual_count) {
  if (!cell.has_number()) return Wrap(cell.text(), width);
  Lines lines{NumberText(column, cell.number())};
  if (cell.has_low()) {
    // A dash would be hard to tell from a minus.
    const std::string from = NumberText(column, cell.low()) + (cell.low() < 0 ? " to " : "–");
    const std::string to = NumberText(column, cell.high());
    lines.push_back(from);
    if (Length(from + to) > width) lines.emplace_back();
    lines.back() += to;
  }
  if (cell.has_count() && cell.count() != usual_count)
    lines.push_back("n=" + std::to_string(cell.count()));
  return lines;
}

FoldedColumn FoldColumn(const v1::Sheet& sheet, int index, int width, std::int64_t usual_count) {
  const v1::Column& column = sheet.columns(index);
  FoldedColumn folded{{Wrap(column.heading(), width)}};
  for (const v1::Sheet::Row& row : sheet.rows())
    folded.rows.push_back(Fold(column, row.cells(index), width, usual_count));
  for (const Lines& lines : folded.rows) {
    for (const std::string& line : lines) folded.width = std::max(folded.width, Length(line));
  }
  return folded;
}

// Lowers one limit for all columns, so that the widest give way first.
std::vector<FoldedColumn> FoldColumns(const v1::Sheet& sheet, int width, std::int64_t usual_count) {
  for (int limit = width;; --limit) {
    std::vector<FoldedColumn> columns;
    int total = -kGap;
    for (int index = 0; index < sheet.columns_size(); ++index) {
      // A word that is longer than the limit makes room for the rest of its column.
      const int needed = FoldColumn(sheet, index, limit, usual_count).width;
      total += kGap + columns.emplace_back(FoldColumn(sheet, index, needed, usual_count)).width;
    }
    if (total <= width || limit <= 1) return columns;
  }
}

}  // namespace

v1::Sheet Folded(const v1::Sheet& sheet, int width) {
  if (sheet.rows().empty() || UnfoldedWidth(sheet) <= width) return sheet;
  const std::int64_t count = UsualCount(sheet);
  const std::vector<FoldedColumn> columns = FoldColumns(sheet, width, count);

  v1::Sheet folded = sheet;
  folded.clear_rows();
  for (int row = 0; row <= sheet.rows_size(); ++row) {
    std::size_t height = 1;
    for (const FoldedColumn& column : columns) height = std::max(height, column.rows[row].size());
    for (std::size_t line = 0; line < height; ++line) {
      v1::Sheet::Row& added = *folded.add_rows();
      for (const FoldedColumn& column : columns)
        added.add_cells()->set_text(line < column.rows[row].size() ? column.rows[row][line] : "");
    }
  }
  for (int index = 0; index < sheet.columns_size(); ++index)
    folded.mutable_columns(index)->set_heading(folded.rows(0).cells(index).text());
  folded.mutable_rows()->DeleteSubrange(0, 1);
  if (count > 0) {
    folded.set_note(sheet.note() + (sheet.note().empty() ? "" : " ") +
                    "Where no n is given, n=" + std::to_string(count) + ".");
  }
  return folded;
}

}  // namespace railhead::report
