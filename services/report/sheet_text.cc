#include "services/report/sheet_text.h"

#include <fmt/format.h>

#include "railhead/v1/report.pb.h"

namespace railhead::report {

std::string NumberText(const v1::Column& column, double number) {
  const bool rate = column.kind() == v1::COLUMN_KIND_RATE;
  std::string text = fmt::format("{:.{}f}", rate ? 100 * number : number, column.decimals());
  if (text.starts_with('-') && text.find_first_of("123456789") == std::string::npos) {
    text.erase(0, 1);
  }
  return rate ? text + "%" : text;
}

std::string CellText(const v1::Column& column, const v1::Cell& cell) {
  if (!cell.has_number()) return cell.text();
  std::string value = NumberText(column, cell.number());
  if (!cell.has_count()) return value;
  if (!cell.has_low()) return fmt::format("{} (n={})", value, cell.count());
  return fmt::format("{} ({} to {}, n={})", value, NumberText(column, cell.low()),
                     NumberText(column, cell.high()), cell.count());
}

}  // namespace railhead::report
