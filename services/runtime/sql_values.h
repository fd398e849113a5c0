#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace railhead::runtime {

// Marks a parameter as bytea rather than text.
struct Bytes {
  std::string_view data;
};

// A value for $1, $2, ... Text that holds a NUL throws DatabaseError.
class Parameter {
 public:
  Parameter(std::nullopt_t) {}
  Parameter(std::string_view text);
  Parameter(const std::string& text) : Parameter(std::string_view(text)) {}
  Parameter(const char* text) : Parameter(std::string_view(text)) {}
  Parameter(Bytes bytes);
  Parameter(double number);
  // A bool is sent as 0 or 1, which PostgreSQL reads as a boolean.
  template <std::integral Integer>
  Parameter(Integer number) : text_(std::to_string(number)) {}
  template <typename Value>
  Parameter(const std::optional<Value>& value) {
    if (value) *this = Parameter(*value);
  }
  // An array, so that one statement can store many rows: SELECT * FROM unnest($1::int[], ...).
  template <typename Value>
  Parameter(const std::vector<Value>& values) : text_("{}") {
    for (const Value& value : values) AppendElement(Parameter(value));
  }

  // In PostgreSQL's text format; empty for NULL.
  const std::optional<std::string>& text() const { return text_; }

 private:
  void AppendElement(const Parameter& element);

  std::optional<std::string> text_;
};
using Parameters = std::vector<Parameter>;

// One row of a result, by column number. Reading a NULL or another type throws.
class Row {
 public:
  explicit Row(std::vector<std::optional<std::string>> columns) : columns_(std::move(columns)) {}

  bool IsNull(int column) const { return !columns_.at(column).has_value(); }
  const std::string& Text(int column) const { return columns_.at(column).value(); }
  int Int(int column) const;
  std::int64_t Int64(int column) const;
  double Double(int column) const;
  bool Bool(int column) const;
  std::string Bytea(int column) const;

 private:
  std::vector<std::optional<std::string>> columns_;
};
// To learn whether a statement changed anything, give it a RETURNING clause.
using Rows = std::vector<Row>;

}  // namespace railhead::runtime
