#pragma once

#include "engine/flow/setup.h"
#include "engine/model/state.h"

namespace railhead::g1840 {

// The companies that 18xx.games would put in the game, then the deck of lines from its top.
std::vector<std::string> Draw(const GameSetup& setup);
// With the rest of the deck sorted.
std::vector<std::string> StandInDraws(const GameSetup& setup, const State& state);
// Throws InvalidSetup.
void CheckDraws(const GameSetup& setup);

}  // namespace railhead::g1840
