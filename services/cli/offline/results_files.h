#pragma once

// The commands `ratings` and `clean`.

#include <string>

#include "services/cli/results_input.h"

namespace railhead::cli {

struct RatingsOptions {
  ResultsInput input;
  std::string title;  // empty for all
  bool elo = false;
  bool json = false;
  bool csv = false;
};
void RateFile(const RatingsOptions& options);

struct CleanOptions {
  ResultsInput input;
  bool json = false;
  bool check_only = false;
};
void CleanFile(const CleanOptions& options);

}  // namespace railhead::cli
