#include "services/report/html_page.h"

#include <fmt/core.h>

#include "railhead/v1/report.pb.h"
#include "services/report/markup.h"
#include "services/report/sheet_text.h"
#include "services/report/svg_chart.h"

namespace railhead::report {
namespace {

constexpr const char* kHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --ink: #1f2428; --soft: #5a636b; --rule: #d9dde1; --paper: #fff }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e8ea; --soft: #a3abb2; --rule: #3a4046; --paper: #16191c }
}
body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--paper);
       max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.5rem 0 .3rem; font-size: 1.25rem }
nav a { color: inherit; margin-right: 1rem; white-space: nowrap }
p { color: var(--soft); max-width: 50rem; margin: .3rem 0 .8rem }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--rule); text-align: left }
th { vertical-align: bottom; border-color: var(--soft) }
td { vertical-align: top }
.number { text-align: right }
small { display: block; color: var(--soft); font-size: .75rem; white-space: nowrap }
figure { margin: 0 0 1rem; max-width: 760px; break-inside: avoid }
.key { margin-right: 1rem; font-size: .85rem; white-space: nowrap }
.key::before { content: ""; display: inline-block; width: .8em; height: .8em; margin-right: .4em;
               background: var(--series) }
text { font-size: 12px; fill: var(--soft) }
rect, circle, polygon { fill: var(--series) }
polygon { opacity: .1 }
polyline { fill: none; stroke: var(--series); stroke-width: 2 }
.grid { stroke: var(--rule) }
.whisker { stroke: var(--ink); stroke-width: 1.5 }
.reference { stroke: var(--ink); stroke-dasharray: 4 3 }
.s0 { --series: #4c9ad4 } .s1 { --series: #e69f00 } .s2 { --series: #009e73 }
.s3 { --series: #cc79a7 } .s4 { --series: #d55e00 } .s5 { --series: #8c8c8c }
</style>
)";

const char* ClassOf(const v1::Column& column) {
  const bool numbers =
      column.kind() == v1::COLUMN_KIND_NUMBER || column.kind() == v1::COLUMN_KIND_RATE;
  return numbers ? " class='number'" : "";
}

std::string CellMarkup(const v1::Column& column, const v1::Cell& cell) {
  if (!cell.has_number()) return Escaped(cell.text());
  std::string details;
  if (cell.has_low()) {
    details = NumberText(column, cell.low()) + " to " + NumberText(column, cell.high());
  }
  if (cell.has_count()) details += fmt::format("{}n={}", details.empty() ? "" : ", ", cell.count());
  return NumberText(column, cell.number()) +
         (details.empty() ? "" : "<small>" + details + "</small>");
}

std::string TableMarkup(const v1::Sheet& sheet) {
  if (sheet.rows().empty()) return "<p>Nothing to show.</p>\n";
  std::string table = "<div class='scroll'><table>\n<thead><tr>";
  for (const v1::Column& column : sheet.columns()) {
    table += fmt::format("<th scope='col'{}>{}</th>", ClassOf(column), Escaped(column.heading()));
  }
  table += "</tr></thead>\n";
  for (const v1::Sheet::Row& row : sheet.rows()) {
    table += "<tr>";
    for (int index = 0; index < sheet.columns_size(); ++index) {
      const v1::Column& column = sheet.columns(index);
      table +=
          fmt::format("<td{}>{}</td>", ClassOf(column), CellMarkup(column, row.cells().at(index)));
    }
    table += "</tr>\n";
  }
  return table + "</table></div>\n";
}

}  // namespace

std::string ToHtml(const v1::Report& report) {
  std::string page = kHead;
  page += fmt::format("<title>{0}</title>\n<h1>{0}</h1>\n<nav>\n", Escaped(report.title()));
  for (const v1::Sheet& sheet : report.sheets()) {
    page += fmt::format("<a href='#{}'>{}</a>\n", Escaped(sheet.id()), Escaped(sheet.title()));
  }
  page += "</nav>\n";
  for (const v1::Sheet& sheet : report.sheets()) {
    page += fmt::format("<section id='{}'>\n<h2>{}</h2>\n", Escaped(sheet.id()),
                        Escaped(sheet.title()));
    if (!sheet.note().empty()) page += "<p>" + Escaped(sheet.note()) + "</p>\n";
    page += ChartFigure(sheet) + TableMarkup(sheet) + "</section>\n";
  }
  return page + "</html>\n";
}

}  // namespace railhead::report
