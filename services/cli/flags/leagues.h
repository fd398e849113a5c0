#pragma once

namespace CLI {
class App;
}

namespace railhead::cli {

// `league` and the commands under it.
void AddLeagueCommands(CLI::App& app);

}  // namespace railhead::cli
