#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace railhead::results {

struct Number {
  double value = 0;
  char decimal_mark = 0;  // if it surely has one, as 7425.0 does
  // The mark of 6.420 or 6,420, which `value` takes to part thousands. The file may show otherwise.
  char doubtful_mark = 0;
  bool starred = false;  // as the winner of a tie
};

// An amount as spreadsheets show it: 7425.0, $6,204, 6 420 €, (350), 7.312E+03, 3904*.
std::optional<Number> ReadAmount(std::string_view cell);

// A place or a seat: 2, 2.5, 2nd, 2., T2, =2, #2.
std::optional<double> ReadRank(std::string_view cell);

// An id or a title as it was before a spreadsheet took it for a number: 1,840 and 1840.0 are 1840.
std::string WithoutNumberFormat(std::string_view cell);

}  // namespace railhead::results
