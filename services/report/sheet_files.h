#pragma once

#include <string>

namespace railhead::v1 {
class Report;
class Sheet;
}  // namespace railhead::v1

// Sheets for other programs. Numbers keep all their digits, and an estimate ID takes four fields:
// ID, ID_low, ID_high and ID_count.

namespace railhead::report {

// With the columns' ids as its header. Text that a spreadsheet would run gets an apostrophe first.
std::string ToCsv(const v1::Sheet& sheet);

// An array with an object for each row. An empty cell is null.
std::string ToJson(const v1::Sheet& sheet);

// An object with such an array under the id of each sheet.
std::string ToJson(const v1::Report& report);

}  // namespace railhead::report
