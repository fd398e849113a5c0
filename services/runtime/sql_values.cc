#include "services/runtime/sql_values.h"

#include <absl/strings/escaping.h>
#include <fmt/core.h>

#include <charconv>

#include "services/runtime/database_error.h"

namespace railhead::runtime {
namespace {

DatabaseError WrongType(int column, std::string_view type) {
  return {DatabaseFault::kOther, fmt::format("column {} does not hold {}", column, type)};
}

template <typename Number>
Number ParseNumber(const std::string& text, int column) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end) throw WrongType(column, "a number of that size");
  return number;
}

}  // namespace

Parameter::Parameter(std::string_view text) : text_(text) {
  // libpq would silently cut the text short there.
  if (text.find('\0') != std::string_view::npos) {
    throw DatabaseError(DatabaseFault::kNulInText, "a text parameter contains NUL");
  }
}

Parameter::Parameter(Bytes bytes)
    : text_("\\x" + absl::BytesToHexString({bytes.data.data(), bytes.data.size()})) {}

Parameter::Parameter(double number) : text_(fmt::format("{}", number)) {}

void Parameter::AppendElement(const Parameter& element) {
  std::string& array = *text_;
  array.pop_back();
  if (array.size() > 1) array += ',';
  if (!element.text_) {
    array += "NULL}";
    return;
  }
  array += '"';
  for (const char byte : *element.text_) {
    if (byte == '"' || byte == '\\') array += '\\';
    array += byte;
  }
  array += "\"}";
}

int Row::Int(int column) const { return ParseNumber<int>(Text(column), column); }

std::int64_t Row::Int64(int column) const {
  return ParseNumber<std::int64_t>(Text(column), column);
}

double Row::Double(int column) const { return ParseNumber<double>(Text(column), column); }

bool Row::Bool(int column) const {
  const std::string& text = Text(column);
  if (text != "t" && text != "f") throw WrongType(column, "a boolean");
  return text == "t";
}

std::string Row::Bytea(int column) const {
  const std::string& text = Text(column);
  if (!text.starts_with("\\x")) throw WrongType(column, "bytes");
  return absl::HexStringToBytes(absl::string_view(text).substr(2));
}

}  // namespace railhead::runtime
