#pragma once

#include <span>
#include "engine/flow/setup.h"
#include "engine/model/spec.h"

namespace railhead::g1840 {

enum class Map { kFull, kSmall, kTwoPlayer };

// The label of the hexes and tiles with an orange frame.
inline constexpr std::string_view kFramed = "S";

struct Marker {
  std::string_view hex;
  int stop = 0;
};

// A Stadtbahn company as the map shows it.
struct StadtbahnSpec {
  std::string_view name;
  std::string_view full_name;
  int market_row = 0;
  FixedVector<Marker, 6> markers;
  FixedVector<std::string_view, 11> route;  // its framed hexes, from one home to the other
};

std::vector<HexSpec> MapHexes(Map map);
std::span<const TileSpec> Tiles();
std::span<const RuleSection> RulebookSections();

Map MapOf(const GameSetup& setup);
std::span<const StadtbahnSpec> Stadtbahn(Map map);
std::vector<std::string> TramCompanyNames();
std::vector<std::string> LineNames(Map map);

// The components, as the setup has them. The lines come first, in the order of their numbers.
TitleSpec MakeSpec(const GameSetup& setup);

}  // namespace railhead::g1840
