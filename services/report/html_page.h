#pragma once

#include <string>

namespace railhead::v1 {
class Report;
}

namespace railhead::report {

// A page with the report's tables and charts. It has no script, and loads nothing.
std::string ToHtml(const v1::Report& report);

}  // namespace railhead::report
