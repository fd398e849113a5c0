#pragma once

#include <span>

#include "engine/flow/setup.h"
#include "engine/model/spec.h"

namespace railhead::g1861_1867 {

std::span<const HexSpec> Map1861();
std::span<const HexSpec> Map1867();
std::span<const TileSpec> CommonTiles();
std::span<const TileSpec> Tiles1861();
std::span<const TileSpec> Tiles1867();
// In the order in which they discard trains. The state railway is last.
std::span<const CompanySpec> Companies1861();
std::span<const CompanySpec> Companies1867();
std::span<const PrivateSpec> Privates1861();
std::span<const PrivateSpec> Privates1867();
std::span<const std::string_view> ColumnMarket();
std::span<const std::string_view> GridMarket();
std::span<const RuleSection> RulebookSections();

// The components, as the setup's player count, options and draws have them.
TitleSpec MakeSpec1861(const GameSetup& setup);
TitleSpec MakeSpec1867(const GameSetup& setup);

// The two privates that a standard game for two is played without.
std::vector<std::string> DrawRemovedPrivates(const GameSetup& setup,
                                             std::span<const PrivateSpec> privates);

}  // namespace railhead::g1861_1867
