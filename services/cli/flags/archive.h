#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace railhead::cli {

struct FilterOptions;

// `results`, `players`, `leaderboard` and `stats`.
void AddArchiveCommands(CLI::App& app);

void AddFilterOptions(CLI::App& command, FilterOptions& filter);

}  // namespace railhead::cli
