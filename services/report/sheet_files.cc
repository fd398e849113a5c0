#include "services/report/sheet_files.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "railhead/v1/report.pb.h"

namespace railhead::report {
namespace {

using Json = nlohmann::ordered_json;

Json NumberField(double number) {
  constexpr double kLargestExactInteger = 0x1p53;
  if (number == std::trunc(number) && std::abs(number) <= kLargestExactInteger) {
    return static_cast<std::int64_t>(number);
  }
  return number;
}

std::vector<std::string> FieldNames(const v1::Sheet& sheet) {
  std::vector<std::string> names;
  for (const v1::Column& column : sheet.columns()) {
    names.push_back(column.id());
    if (!column.estimate()) continue;
    for (const char* suffix : {"_low", "_high", "_count"}) names.push_back(column.id() + suffix);
  }
  return names;
}

std::vector<Json> Fields(const v1::Sheet& sheet, const v1::Sheet::Row& row) {
  std::vector<Json> fields;
  for (int index = 0; index < sheet.columns_size(); ++index) {
    const v1::Cell& cell = row.cells().at(index);
    Json& value = fields.emplace_back();
    if (cell.has_text()) value = cell.text();
    if (cell.has_number()) value = NumberField(cell.number());
    if (!sheet.columns(index).estimate()) continue;
    fields.push_back(cell.has_low() ? NumberField(cell.low()) : Json());
    fields.push_back(cell.has_high() ? NumberField(cell.high()) : Json());
    fields.push_back(cell.has_count() ? Json(cell.count()) : Json());
  }
  return fields;
}

std::string CsvText(std::string text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string::npos &&
      std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos) {
    text.insert(text.begin(), '\'');
  }
  // Where a spreadsheet splits at semicolons or tabs, they must not start a cell of their own.
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

void AddCsvLine(const std::vector<Json>& fields, std::string& csv) {
  const char* separator = "";
  for (const Json& field : fields) {
    csv += std::exchange(separator, ",");
    if (field.is_string()) csv += CsvText(field.get<std::string>());
    if (field.is_number()) csv += field.dump();
  }
  csv += "\r\n";
}

Json Objects(const v1::Sheet& sheet) {
  const std::vector<std::string> names = FieldNames(sheet);
  Json objects = Json::array();
  for (const v1::Sheet::Row& row : sheet.rows()) {
    Json& object = objects.emplace_back(Json::object());
    std::size_t index = 0;
    for (Json& field : Fields(sheet, row)) object[names[index++]] = std::move(field);
  }
  return objects;
}

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string ToCsv(const v1::Sheet& sheet) {
  std::string csv;
  const std::vector<std::string> names = FieldNames(sheet);
  AddCsvLine({names.begin(), names.end()}, csv);
  for (const v1::Sheet::Row& row : sheet.rows()) AddCsvLine(Fields(sheet, row), csv);
  return csv;
}

std::string ToJson(const v1::Sheet& sheet) { return Dump(Objects(sheet)); }

std::string ToJson(const v1::Report& report) {
  Json sheets = Json::object();
  for (const v1::Sheet& sheet : report.sheets()) sheets[sheet.id()] = Objects(sheet);
  return Dump(sheets);
}

}  // namespace railhead::report
