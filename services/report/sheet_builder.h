#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "services/report/estimates.h"

namespace railhead::v1 {
class Report;
class Sheet;
}  // namespace railhead::v1

namespace railhead::report {

enum class Holds {
  kText,
  kPlayer,
  kResult,
  kGame,
  kDate,
  kNumber,
  kRate,  // an estimate that is shown as a percentage
  kMean,  // any other estimate
};

struct Column {
  std::string id;
  std::string heading;
  Holds holds = Holds::kText;
  int decimals = 0;
};

// What goes into a cell. An estimate from no cases, and a number that is not finite, leave it
// empty.
struct Value {
  Value(std::nullopt_t) {}
  Value(std::string text) : content(std::move(text)) {}
  Value(std::string_view text) : content(std::string(text)) {}
  Value(const char* text) : content(std::string(text)) {}
  Value(double number) : content(number) {}
  template <std::integral Integer>
  Value(Integer number) : content(static_cast<double>(number)) {}
  Value(const Estimate& estimate) : content(estimate) {}
  template <typename Inner>
  Value(const std::optional<Inner>& value) {
    if (value) *this = Value(*value);
  }

  std::variant<std::monostate, std::string, double, Estimate> content;
};

// Fills a new sheet of a report, which must outlive it.
class SheetBuilder {
 public:
  SheetBuilder(v1::Report& report, const std::string& id, const std::string& title,
               const std::vector<Column>& columns);

  SheetBuilder& Note(const std::string& note);
  // The arguments are ids of columns.
  SheetBuilder& LineChart(const std::string& label, const std::vector<std::string>& values,
                          std::optional<double> reference = std::nullopt);
  SheetBuilder& BarChart(const std::string& label, const std::vector<std::string>& values,
                         std::optional<double> reference = std::nullopt);
  // One value for each column.
  void AddRow(const std::vector<Value>& values);

 private:
  v1::Sheet& sheet_;
};

}  // namespace railhead::report
