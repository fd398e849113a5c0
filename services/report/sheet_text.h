#pragma once

#include <string>

namespace railhead::v1 {
class Cell;
class Column;
}  // namespace railhead::v1

namespace railhead::report {

// A number as its column shows it: "12.5" or "25%".
std::string NumberText(const v1::Column& column, double number);

// A cell for a person: "25% (12% to 45%, n=20)". Users' text comes through unchanged.
std::string CellText(const v1::Column& column, const v1::Cell& cell);

}  // namespace railhead::report
