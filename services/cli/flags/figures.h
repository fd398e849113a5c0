#pragma once

namespace CLI {
class App;
}

namespace railhead::cli {

void AddFiguresCommand(CLI::App& app);

}  // namespace railhead::cli
