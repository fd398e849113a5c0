#pragma once

#include "engine/flow/setup.h"

namespace railhead::g1840 {

// The companies that 18xx.games would put in the game, then the deck of lines from its top.
std::vector<std::string> Draw(const GameSetup& setup);
// Throws InvalidSetup.
void CheckDraws(const GameSetup& setup);

}  // namespace railhead::g1840
