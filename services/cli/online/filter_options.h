#pragma once

#include <string>
#include <vector>

namespace railhead::v1 {
class ResultFilter;
}

namespace railhead::cli {

// The flags that choose results.
struct FilterOptions {
  std::string from;
  std::string to;
  std::string league;
  int season = 0;
  std::string title;
  std::vector<std::string> options;
  int players = 0;
};

void WriteFilter(const FilterOptions& options, v1::ResultFilter& filter);

}  // namespace railhead::cli
