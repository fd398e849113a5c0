#include "services/report/svg_chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "railhead/v1/report.pb.h"
#include "services/report/markup.h"
#include "services/report/sheet_text.h"

namespace railhead::report {
namespace {

constexpr double kWidth = 760;
constexpr int kColours = 6;

// Maps numbers to pixels, between round ticks.
struct Axis {
  double low = 0;
  double high = 0;
  double step = 1;

  double At(double number, double from, double to) const {
    return from + (number - low) / (high - low) * (to - from);
  }
  int ticks() const { return static_cast<int>(std::lround((high - low) / step)) + 1; }
};

Axis AxisOver(double low, double high) {
  if (high - low <= 1e-9 * std::max(1.0, std::abs(low))) high = low + std::max(1.0, std::abs(low));
  const double rough = (high - low) / 6;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
  return {std::floor(low / step) * step, std::ceil(high / step) * step, step};
}

class Plot {
 public:
  explicit Plot(const v1::Sheet& sheet) : sheet_(sheet), label_(ColumnOf(sheet.chart().label())) {
    for (const std::string& id : sheet.chart().values()) {
      if (const int column = ColumnOf(id); column >= 0) series_.push_back(column);
    }
  }

  std::string Figure() {
    if (label_ < 0 || !FitAxis()) return "";
    const double height = is_line() ? DrawLines() : DrawBars();
    std::string legend;
    for (std::size_t index = 0; index < series_.size(); ++index) {
      legend += fmt::format("<span class='key s{}'>{}</span> ", index % kColours,
                            Escaped(sheet_.columns(series_[index]).heading()));
    }
    return fmt::format(
        "<figure><figcaption>{}</figcaption><svg viewBox='0 0 {} {:.0f}' role='img' "
        "aria-label='{}'>{}</svg></figure>\n",
        legend, kWidth, height, Escaped(sheet_.title()), shapes_);
  }

 private:
  bool is_line() const { return sheet_.chart().kind() == v1::CHART_KIND_LINE; }

  int ColumnOf(const std::string& id) const {
    const auto found = std::ranges::find(sheet_.columns(), id, &v1::Column::id);
    return found == sheet_.columns().end() ? -1
                                           : static_cast<int>(found - sheet_.columns().begin());
  }

  const v1::Cell& CellAt(int row, int column) const { return sheet_.rows(row).cells().at(column); }
  std::string Label(int row) const {
    return Escaped(CellText(sheet_.columns(label_), CellAt(row, label_)));
  }
  std::string Tooltip(int row, int column) const {
    return fmt::format("<title>{}: {}</title>", Label(row),
                       Escaped(CellText(sheet_.columns(column), CellAt(row, column))));
  }

  bool FitAxis() {
    std::vector<double> numbers;
    for (int row = 0; row < sheet_.rows_size(); ++row) {
      for (const int column : series_) {
        const v1::Cell& cell = CellAt(row, column);
        if (cell.has_number()) numbers.push_back(cell.number());
        if (cell.has_low()) numbers.insert(numbers.end(), {cell.low(), cell.high()});
      }
    }
    if (numbers.empty()) return false;
    if (!is_line()) numbers.push_back(0);
    if (sheet_.chart().has_reference()) numbers.push_back(sheet_.chart().reference());
    axis_ = AxisOver(std::ranges::min(numbers), std::ranges::max(numbers));
    return true;
  }

  std::string TickText(double number) const {
    v1::Column column = sheet_.columns(series_[0]);
    const double step = axis_.step * (column.kind() == v1::COLUMN_KIND_RATE ? 100 : 1);
    column.set_decimals(std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9))));
    return NumberText(column, number);
  }

  void Line(const char* style, double x1, double y1, double x2, double y2) {
    shapes_ +=
        fmt::format("<path class='{}' d='M{:.1f} {:.1f}L{:.1f} {:.1f}'/>", style, x1, y1, x2, y2);
  }
  void Text(const char* anchor, double x, double y, const std::string& markup) {
    shapes_ +=
        fmt::format("<text text-anchor='{}' x='{:.1f}' y='{:.1f}'>{}</text>", anchor, x, y, markup);
  }

  // They lie on their side, which leaves room for any number of labels.
  double DrawBars() {
    constexpr double kLeft = 200;
    constexpr double kBar = 13;
    const double band = kBar * static_cast<double>(series_.size()) + 6;
    const double bottom = band * sheet_.rows_size();
    const auto x = [&](double number) { return axis_.At(number, kLeft, kWidth - 30); };
    for (int tick = 0; tick < axis_.ticks(); ++tick) {
      const double number = axis_.low + tick * axis_.step;
      Line("grid", x(number), 0, x(number), bottom);
      Text("middle", x(number), bottom + 15, TickText(number));
    }
    for (int row = 0; row < sheet_.rows_size(); ++row) {
      Text("end", kLeft - 10, band * (row + 0.5) + 4, Label(row));
      for (int index = 0; index < std::ssize(series_); ++index) {
        const v1::Cell& cell = CellAt(row, series_[index]);
        if (!cell.has_number()) continue;
        const double top = band * row + 3 + kBar * index;
        shapes_ += fmt::format(
            "<rect class='s{}' x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{}'>{}</rect>",
            index % kColours, std::min(x(0), x(cell.number())), top,
            std::abs(x(cell.number()) - x(0)), kBar, Tooltip(row, series_[index]));
        if (cell.has_low())
          Line("whisker", x(cell.low()), top + kBar / 2, x(cell.high()), top + kBar / 2);
      }
    }
    if (sheet_.chart().has_reference()) {
      Line("reference", x(sheet_.chart().reference()), 0, x(sheet_.chart().reference()), bottom);
    }
    return bottom + 22;
  }

  double DrawLines() {
    constexpr double kLeft = 60;
    constexpr double kRight = kWidth - 40;
    constexpr double kBottom = 290;
    constexpr int kMostLabels = 9;
    const int rows = sheet_.rows_size();
    const auto x = [&](int row) { return kLeft + (kRight - kLeft) * row / std::max(rows - 1, 1); };
    const auto y = [&](double number) { return axis_.At(number, kBottom, 10); };
    const auto point = [&](int row, double number) {
      return fmt::format("{:.1f},{:.1f} ", x(row), y(number));
    };
    for (int tick = 0; tick < axis_.ticks(); ++tick) {
      const double number = axis_.low + tick * axis_.step;
      Line("grid", kLeft, y(number), kRight, y(number));
      Text("end", kLeft - 8, y(number) + 4, TickText(number));
    }
    for (int row = 0; row < rows; row += (rows - 1) / kMostLabels + 1) {
      Text("middle", x(row), kBottom + 18, Label(row));
    }
    for (int index = 0; index < std::ssize(series_); ++index) {
      std::string middle;
      std::string band;
      std::string dots;
      for (int row = 0; row < rows; ++row) {
        const v1::Cell& cell = CellAt(row, series_[index]);
        if (!cell.has_number()) continue;
        middle += point(row, cell.number());
        if (cell.has_low()) band.insert(0, point(row, cell.low())).append(point(row, cell.high()));
        dots += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3'>{}</circle>", x(row),
                            y(cell.number()), Tooltip(row, series_[index]));
      }
      shapes_ += fmt::format("<g class='s{}'><polygon points='{}'/><polyline points='{}'/>{}</g>",
                             index % kColours, band, middle, dots);
    }
    if (sheet_.chart().has_reference()) {
      Line("reference", kLeft, y(sheet_.chart().reference()), kRight,
           y(sheet_.chart().reference()));
    }
    return kBottom + 26;
  }

  const v1::Sheet& sheet_;
  int label_;
  std::vector<int> series_;  // columns
  Axis axis_;
  std::string shapes_;
};

}  // namespace

std::string ChartFigure(const v1::Sheet& sheet) {
  return sheet.chart().kind() == v1::CHART_KIND_UNSPECIFIED ? "" : Plot(sheet).Figure();
}

}  // namespace railhead::report
