#pragma once

#include <span>

#include "engine/flow/setup.h"
#include "engine/model/spec.h"

namespace railhead::g18mex {

std::span<const HexSpec> MapHexes();
std::span<const HexSpec> BajaHexes();  // each replaces the hex of its name, or is new
std::span<const TileSpec> Tiles();
std::span<const RuleSection> RulebookSections();

// The components, as the setup's player count, options and switches have them.
TitleSpec MakeSpec(const GameSetup& setup);

}  // namespace railhead::g18mex
