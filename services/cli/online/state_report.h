#pragma once

// A hosted game for a person at a terminal.

#include <ostream>

#include "railhead/v1/game.pb.h"

namespace railhead::cli {

// Players, companies, privates and trains. The response must include the components.
void PrintState(std::ostream& out, const v1::GetGameResponse& game);

// By place.
void PrintStandings(std::ostream& out, const v1::Game& game);

}  // namespace railhead::cli
