#pragma once

namespace CLI {
class App;
}

namespace railhead::cli {

// `ratings` and `clean`.
void AddResultsFileCommands(CLI::App& app);

}  // namespace railhead::cli
