#pragma once

#include <span>
#include "engine/flow/setup.h"
#include "engine/model/spec.h"

namespace railhead::g1849 {

std::span<const HexSpec> MapHexes();
std::span<const TileSpec> Tiles();
std::span<const RuleSection> RulebookSections();

// All six corporations, in the order that chance gives them.
std::vector<std::string> DrawCorporations(const GameSetup& setup);
// Throws InvalidSetup.
void CheckSetup(const GameSetup& setup);

// The components, as the setup has them. The corporations are those in play, in the queue's order.
TitleSpec MakeSpec(const GameSetup& setup);

}  // namespace railhead::g1849
