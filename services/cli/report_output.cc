#include "services/cli/report_output.h"

#include <stdexcept>

#include "railhead/v1/report.pb.h"
#include "services/cli/table.h"
#include "services/report/sheet_files.h"
#include "services/report/sheet_text.h"

namespace railhead::cli {
namespace {

const v1::Sheet& FindSheet(const v1::Report& report, const std::string& id) {
  std::string known;
  for (const v1::Sheet& sheet : report.sheets()) {
    if (id.empty() || sheet.id() == id) return sheet;
    known += (known.empty() ? "" : ", ") + sheet.id();
  }
  throw std::invalid_argument("there is no table \"" + id + "\"; this report has: " + known);
}

void PrintSheet(const v1::Sheet& sheet, std::ostream& out) {
  out << Printable(sheet.title()) << '\n';
  std::vector<std::string> headings;
  for (const v1::Column& column : sheet.columns()) headings.push_back(column.heading());
  Table table(std::move(headings));
  for (const v1::Sheet::Row& row : sheet.rows()) {
    std::vector<std::string> cells;
    cells.reserve(sheet.columns_size());
    for (int index = 0; index < sheet.columns_size(); ++index) {
      cells.push_back(report::CellText(sheet.columns(index), row.cells().at(index)));
    }
    table.AddRow(std::move(cells));
  }
  if (sheet.rows().empty()) {
    out << "Nothing to show.\n";
  } else {
    table.Print(out);
  }
  if (!sheet.note().empty()) out << Printable(sheet.note()) << '\n';
}

}  // namespace

void PrintReport(const v1::Report& report, const OutputOptions& options, std::ostream& out) {
  if (options.csv) {
    out << report::ToCsv(FindSheet(report, options.sheet));
  } else if (options.json && options.sheet.empty()) {
    out << report::ToJson(report) << '\n';
  } else if (options.json) {
    out << report::ToJson(FindSheet(report, options.sheet)) << '\n';
  } else if (!options.sheet.empty()) {
    PrintSheet(FindSheet(report, options.sheet), out);
  } else {
    out << Printable(report.title()) << '\n';
    for (const v1::Sheet& sheet : report.sheets()) PrintSheet(sheet, out << '\n');
  }
}

}  // namespace railhead::cli
