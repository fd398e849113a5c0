#pragma once

#include <vector>

#include "engine/flow/blueprint.h"
#include "engine/flow/title.h"

namespace CLI {
class App;
}

namespace railhead::cli {

// Adds `experiment` and `balance`. Gives the first, whose subcommands may need a token.
CLI::App& AddLabCommands(CLI::App& app, TitleRegistry titles, std::vector<Blueprint> blueprints);

}  // namespace railhead::cli
