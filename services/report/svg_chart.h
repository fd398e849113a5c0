#pragma once

#include <string>

namespace railhead::v1 {
class Sheet;
}

namespace railhead::report {

// The sheet's chart as a figure for ToHtml's page, whose style gives it its colours. Empty if the
// sheet names no chart, or has no number to draw.
std::string ChartFigure(const v1::Sheet& sheet);

}  // namespace railhead::report
