#pragma once

#include <string_view>
#include <vector>

#include "services/results/reading/csv_rows.h"
#include "services/results/reading/headings.h"

namespace railhead::results {

struct Header {
  CsvRow row;
  std::vector<Heading> headings;  // one for each cell
  CsvRows body;                   // the rows below it
};

// Finds the separator and the header, below any title or notes. Throws Unreadable.
Header FindHeader(std::string_view text);

// Whether a row names players' columns and something of their results.
bool IsHeader(const CsvRow& row);

}  // namespace railhead::results
