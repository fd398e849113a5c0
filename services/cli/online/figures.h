#pragma once

#include <string>

#include "services/cli/online/filter_options.h"
#include "services/cli/report_output.h"

namespace railhead::cli {

struct FiguresOptions {
  std::string topic;  // such as "routes"; empty for all
  std::string game;   // a game's id or a result's key, in place of all that follows
  std::string player;
  std::string bots;  // "include", "only" or empty
  FilterOptions filter;
  OutputOptions output;
};

void ShowFigures(const FiguresOptions& options);

}  // namespace railhead::cli
