#pragma once

#include <stdexcept>
#include <string>

#include "railhead/v1/report.pb.h"

namespace railhead::test {

inline const v1::Sheet& SheetOf(const v1::Report& report, const std::string& id) {
  for (const v1::Sheet& sheet : report.sheets()) {
    if (sheet.id() == id) return sheet;
  }
  throw std::runtime_error("the report has no sheet " + id);
}

// In the first row that has this text in any cell.
inline const v1::Cell& CellOf(const v1::Report& report, const std::string& sheet_id,
                              const std::string& row_text, const std::string& column_id) {
  const v1::Sheet& sheet = SheetOf(report, sheet_id);
  for (const v1::Sheet::Row& row : sheet.rows()) {
    for (const v1::Cell& cell : row.cells()) {
      if (cell.text() != row_text) continue;
      for (int column = 0; column < sheet.columns_size(); ++column) {
        if (sheet.columns(column).id() == column_id) return row.cells(column);
      }
    }
  }
  throw std::runtime_error(sheet_id + " has no " + column_id + " of " + row_text);
}

inline bool Covers(const v1::Cell& cell, double truth) {
  if (!cell.has_low()) throw std::runtime_error("no interval, but: " + cell.text());
  return cell.low() <= truth && truth <= cell.high();
}

}  // namespace railhead::test
