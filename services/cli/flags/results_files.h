#pragma once

#include "engine/flow/title.h"

namespace CLI {
class App;
}

namespace railhead::cli {

// `ratings` and `clean`.
void AddResultsFileCommands(CLI::App& app, TitleRegistry (*all_titles)());

}  // namespace railhead::cli
