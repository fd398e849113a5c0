#include "services/report/sheet_builder.h"

#include <cassert>
#include <cmath>

#include "railhead/v1/report.pb.h"

namespace railhead::report {
namespace {

v1::ColumnKind KindOf(Holds holds) {
  switch (holds) {
    case Holds::kText:
      return v1::COLUMN_KIND_TEXT;
    case Holds::kPlayer:
      return v1::COLUMN_KIND_PLAYER;
    case Holds::kResult:
      return v1::COLUMN_KIND_RESULT;
    case Holds::kGame:
      return v1::COLUMN_KIND_GAME;
    case Holds::kDate:
      return v1::COLUMN_KIND_DATE;
    case Holds::kRate:
      return v1::COLUMN_KIND_RATE;
    case Holds::kNumber:
    case Holds::kMean:
      break;
  }
  return v1::COLUMN_KIND_NUMBER;
}

void Fill(v1::Cell& /*cell*/, std::monostate /*nothing*/) {}

void Fill(v1::Cell& cell, const std::string& text) { cell.set_text(text); }

void Fill(v1::Cell& cell, double number) {
  if (std::isfinite(number)) cell.set_number(number);
}

void Fill(v1::Cell& cell, const Estimate& estimate) {
  if (estimate.count == 0 || !std::isfinite(estimate.value)) return;
  cell.set_number(estimate.value);
  cell.set_count(estimate.count);
  if (estimate.interval && std::isfinite(estimate.interval->high - estimate.interval->low)) {
    cell.set_low(estimate.interval->low);
    cell.set_high(estimate.interval->high);
  }
}

void Describe(v1::Chart& chart, v1::ChartKind kind, const std::string& label,
              const std::vector<std::string>& values, std::optional<double> reference) {
  chart.set_kind(kind);
  chart.set_label(label);
  chart.mutable_values()->Assign(values.begin(), values.end());
  if (reference) chart.set_reference(*reference);
}

}  // namespace

SheetBuilder::SheetBuilder(v1::Report& report, const std::string& id, const std::string& title,
                           const std::vector<Column>& columns)
    : sheet_(*report.add_sheets()) {
  sheet_.set_id(id);
  sheet_.set_title(title);
  for (const Column& column : columns) {
    v1::Column& described = *sheet_.add_columns();
    described.set_id(column.id);
    described.set_heading(column.heading);
    described.set_kind(KindOf(column.holds));
    described.set_decimals(column.decimals);
    described.set_estimate(column.holds == Holds::kRate || column.holds == Holds::kMean);
  }
}

SheetBuilder& SheetBuilder::Note(const std::string& note) {
  sheet_.set_note(note);
  return *this;
}

SheetBuilder& SheetBuilder::LineChart(const std::string& label,
                                      const std::vector<std::string>& values,
                                      std::optional<double> reference) {
  Describe(*sheet_.mutable_chart(), v1::CHART_KIND_LINE, label, values, reference);
  return *this;
}

SheetBuilder& SheetBuilder::BarChart(const std::string& label,
                                     const std::vector<std::string>& values,
                                     std::optional<double> reference) {
  Describe(*sheet_.mutable_chart(), v1::CHART_KIND_BARS, label, values, reference);
  return *this;
}

void SheetBuilder::AddRow(const std::vector<Value>& values) {
  assert(std::ssize(values) == sheet_.columns_size());
  v1::Sheet::Row& row = *sheet_.add_rows();
  for (const Value& value : values) {
    std::visit([&](const auto& content) { Fill(*row.add_cells(), content); }, value.content);
  }
}

}  // namespace railhead::report
