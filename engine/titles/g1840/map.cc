#include <algorithm>

#include "engine/titles/g1840/data.h"

namespace railhead::g1840 {
namespace {

using enum Colour;
using enum Terrain;
using enum BuildBonus;

// Track may lead to a railway station before it has its tile.
constexpr StopSpec kBareStation = Port(0);

constexpr HexSpec Framed(std::string_view name, std::string_view place, std::string_view edges,
                         BuildBonus bonus) {
  return {.name = name,
          .place = place,
          .face = {.cost = 20},
          .label = kFramed,
          .stubs = edges,
          .bonus = bonus};
}

constexpr HexSpec FramedCity(std::string_view name, std::string_view place, std::string_view edges,
                             BuildBonus bonus) {
  HexSpec hex = Framed(name, place, edges, bonus);
  hex.face.stops = {City({0})};
  return hex;
}

void Overlay(std::vector<HexSpec>& hexes, std::span<const std::string_view> gaps,
             std::span<const HexSpec> replacements) {
  std::erase_if(
      hexes, [&](const HexSpec& hex) { return std::ranges::find(gaps, hex.name) != gaps.end(); });
  for (const HexSpec& hex : replacements) *std::ranges::find(hexes, hex.name, &HexSpec::name) = hex;
}

// Name, place, face, label, walls.
// clang-format off
constexpr HexSpec kMap[] = {
    {"A3", "Neustift am Walde", {.colour = kRed, .track = "0-5"}},
    {"A7", "", {.colour = kGray, .stops = {Town(10)}, .track = "0-a 5-a"}},
    {"A9", "", {.colour = kGray, .stops = {Town(20)}, .track = "5-a"}},
    {"A11", "", {.colour = kRed, .track = "0-4:o"}},
    {"A13", "Grinzing", {.colour = kRed, .stops = {City({30}, 2)}, .track = "0-a 5-a 1-a:o 4-a:o"}},
    {"A15", "", {.colour = kRed, .track = "1-4:o"}},
    {"A17", "Heiligenstadt", {.colour = kRed, .stops = {City({40}), City({40}), City({40})}, .track = "0-a:o 1-b:o 4-c:o"}},
    {"A19", "", {.colour = kGray, .stops = {Town(30)}, .track = "1-a:o 5-a:o"}},
    {"A21", "", {.colour = kRed, .stops = {EndCity({20, 30, 40, 50}, 2)}, .track = "0-a 4-a"}},
    {"A23", "Brigittenau", {.colour = kRed, .track = "1-5"}},
    {"A25", "", {.colour = kGray, .stops = {Town(10)}, .track = "5-a"}},
    {"A27", "", {.colour = kGray, .stops = {Town(10)}, .track = "0-a"}},
    {"A29", "Kagran", {.colour = kRed, .stops = {EndCity({30, 40, 60, 70}, 2)}, .track = "0-a"}},
    {"B2", "", {.colour = kRed, .stops = {EndCity({30, 40, 60, 70}, 2)}, .track = "4-a 5-a 3-a"}},
    {"B4"},
    {"B6"},
    {"B8"},
    FramedCity("B10", "Gersthof", "03", kYellowTile),
    {"B12", "Döbling", {.stops = {City({0})}}},
    Framed("B14", "", "04", kRedTile),
    Framed("B16", "", "13", kYellowTile),
    {"B18"},
    Framed("B20", "", "25", kPurpleTile),
    {"B22", "Augarten", {.colour = kGray, .stops = {Town(20)}, .track = "4-a 5-a"}},
    {"B24"},
    {"B26", "Nordbahnhof", {.colour = kPurple, .stops = {kBareStation}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "B"},
    {"B28", "", {.terrain = kWater, .cost = 40}},
    {"C3"},
    {"C5"},
    {"C7", "Hernals", {.colour = kGray, .stops = {City({30}, 2)}, .track = "0-a:o 4-a:o 1-a 2-a 3-a 5-a"}},
    Framed("C9", "", "13", kGreenTile),
    {"C11"},
    Framed("C13", "", "03", kPurpleTile),
    {"C15", "Alsergrund", {.stops = {City({0})}}},
    {"C17", "Franz Josef-Bahnhof", {.colour = kPurple, .stops = {kBareStation}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "B"},
    {"C19"},
    Framed("C21", "", "25", kRedTile),
    {"C23"},
    {"C25"},
    {"C27"},
    {"C29", "Donaubäder", {.colour = kGray, .stops = {Town(10)}, .track = "1-a 2-a"}},
    {"D2"},
    {"D4", "Dornbach", {.stops = {City({0})}}},
    Framed("D6", "", "35", kStation),
    {"D8"},
    {"D10"},
    FramedCity("D12", "Währing", "35", kGreenTile),
    {"D14"},
    {"D16"},
    {"D18", "Schottentor & Universität", {.stops = {City({0}), City({0})}}, "OO"},
    {"D20", "Stephansdom", {.colour = kRed}, "Z", "05"},
    FramedCity("D22", "Schwedenplatz", "25", kYellowTile),
    {"D24", "Leopoldstadt", {.stops = {City({0})}}},
    {"D26", "Praterstern", {.stops = {City({0})}}},
    {"D28", "Prater", {.colour = kGray, .stops = {Town(20)}, .track = "0-a 1-a"}},
    {"E3", "Ottakring", {.stops = {City({0})}}},
    {"E5"},
    Framed("E7", "", "02", kGreenTile),
    {"E9"},
    {"E11", "Neulerchenfeld", {.stops = {City({0})}}},
    Framed("E13", "", "02", kStation),
    {"E15", "Josefstadt", {.stops = {City({0})}}},
    {"E17", "Rathaus & Parlament", {.stops = {City({0}), City({0})}}, "OO"},
    {"E19", "Hofburg", {.colour = kRed}, "Z", "34"},
    {"E21", "Karlskirche", {.colour = kRed}, "Z", "12"},
    FramedCity("E23", "Stubentor", "25", kStation),
    {"E25"},
    {"E27"},
    {"F2", "", {.colour = kGray, .stops = {Town(10)}, .track = "3-a 4-a"}},
    {"F4"},
    FramedCity("F6", "Breitensee", "03", kStation),
    {"F8", "Auf der Schmelz", {.colour = kGray, .stops = {Town(10), Town(10)}, .track = "0-a 1-a 2-b 3-b"}},
    {"F10", "", {.colour = kGray, .stops = {Town(10), Town(10)}, .track = "4-a 5-a 2-b 3-b"}},
    Framed("F12", "", "03", kYellowTile),
    {"F14", "Neubau", {.stops = {City({0})}}},
    {"F16"},
    {"F18", "Museum", {.stops = {City({0})}}},
    {"F20", "Oper", {.stops = {City({0})}}},
    {"F22", "Stadtpark", {.stops = {City({0})}}},
    {"F24", "Bahnhof Hauptzollamt", {.colour = kPurple, .stops = {kBareStation, City({20}), City({20})}, .track = "0-b:o 1-a 2-c:o 3-a 4-a 5-a"}, "HZ"},
    {"F26"},
    {"F28", "Weißgerber", {.stops = {City({0})}}},
    {"F30", "Lände", {.colour = kGray, .stops = {Town(10)}, .track = "0-a 1-a"}},
    {"G3", "Penzing", {.colour = kRed, .stops = {EndCity({30, 40, 50, 60}, 2)}, .track = "3-a 5-a 4-a:o"}},
    Framed("G5", "", "13", kPurpleTile),
    {"G7"},
    {"G9"},
    {"G11", "Westbahnhof", {.colour = kPurple, .stops = {kBareStation, Town(10)}, .track = "0-a 1-a 2-a 3-b:o 4-a 5-b:o"}, "WB"},
    {"G13"},
    {"G15", "Mariahilf", {.stops = {City({0})}}},
    Framed("G17", "", "04", kStation),
    Framed("G19", "", "14", kYellowTile),
    Framed("G21", "", "14", kPurpleTile),
    Framed("G23", "", "13", kYellowTile),
    {"G25", "Landstraße", {.stops = {City({0})}}},
    {"G27"},
    {"G29"},
    {"H4"},
    {"H6"},
    {"H8"},
    {"H10", "Rudolfsheim & Fünfhaus", {.stops = {City({0}), City({0})}}, "OO"},
    Framed("H12", "", "02", kYellowTile),
    {"H14"},
    Framed("H16", "", "03", kGreenTile),
    {"H18"},
    {"H20", "Wieden", {.stops = {City({0})}}},
    {"H22", "Schloss Belvedere", {.colour = kGray, .stops = {Town(20)}, .track = "4-a 5-a"}},
    {"H24"},
    {"H26"},
    {"H28", "Erdberg", {.stops = {City({0})}}},
    {"H30", "", {.colour = kGray, .stops = {Town(10)}, .track = "1-a 2-a"}},
    {"I1", "Hütteldorf", {.colour = kRed, .stops = {EndCity({20, 30, 40, 50})}, .track = "4-a:o"}},
    Framed("I3", "", "14", kRedTile),
    Framed("I5", "", "14", kPurpleTile),
    Framed("I7", "", "14", kYellowTile),
    FramedCity("I9", "Gaudenzdorf", "14", kGreenTile),
    {"I11", "Wien", {.colour = kGray, .stops = {City({30}), Town(10), Town(30)}, .track = "3-a:o 1-c:o 0-b 5-b 4-c:o"}},
    Framed("I13", "", "14", kYellowTile),
    FramedCity("I15", "Margareten", "13", kStation),
    {"I17"},
    {"I19"},
    {"I21", "Nikolsdorf", {.stops = {City({0})}}},
    {"I23"},
    {"I25"},
    {"I27", "Aspangbahnhof", {.colour = kPurple, .stops = {kBareStation}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "B"},
    {"I29"},
    {"J4", "Hietzing", {.colour = kRed, .stops = {EndCity({30, 50, 60, 80}, 2)}, .track = "2-a 3-a 4-a"}},
    {"J6"},
    {"J8"},
    {"J10", "Meidling", {.stops = {City({0})}}},
    {"J12"},
    {"J14"},
    {"J16", "Matzleinsdorf", {.stops = {City({0})}}},
    {"J18"},
    {"J20"},
    {"J22", "Südbahnhof", {.colour = kPurple, .stops = {kBareStation}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "B"},
    {"J24"},
    {"J26", "Arsenal", {.stops = {City({0})}}},
    {"J28", "Sankt Marx", {.stops = {City({0})}}},
    {"K7", "Schloss Schönbrunn", {.colour = kGray, .stops = {Town(20)}, .track = "2-a 3-a"}},
    {"K9", "Liesing", {.colour = kRed, .stops = {EndCity({30, 40, 50, 60}, 2)}, .track = "2-a 3-a 4.1-a 4.2-a"}},
    {"K11", "", {.colour = kRed, .track = "1.1-2 1.2-3"}},
    {"K15", "Favoriten", {.colour = kRed, .stops = {EndCity({20, 30, 40, 50}, 2)}, .track = "2-a 3-a 4.1-a 4.2-a"}},
    {"K17", "", {.colour = kRed, .track = "1.1-2 1.2-3"}},
    {"K21", "", {.colour = kGray, .stops = {Town(10)}, .track = "3-a"}},
    {"K23", "", {.colour = kGray, .stops = {Town(10)}, .track = "2-a"}},
    {"K27", "Simmering", {.colour = kRed, .stops = {EndCity({20, 30, 40, 50}, 2)}, .track = "2-a 3-a 4-a"}},
    {"K29", "", {.colour = kRed, .track = "1-2"}},
};
// clang-format on

// clang-format off
constexpr HexSpec kSmallHexes[] = {
    {"A13", "Grinzing", {.colour = kRed, .stops = {City({30}, 2)}, .track = "0-a 5-a"}},
    {"A17", "Heiligenstadt", {.colour = kRed, .stops = {City({40}), City({40}), City({40})}, .track = "0-a:o 4-c:o"}},
    {"B10", "Gersthof", {.colour = kGray, .stops = {Town(10)}, .track = "4-a 5-a"}},
};
// clang-format on
constexpr std::string_view kSmallGaps[] = {
    "A3",  "A7",  "A9", "A11", "A15", "A25", "A27", "A29", "B2", "B4", "B6", "B8",
    "B26", "B28", "C3", "C5",  "C7",  "C9",  "C27", "C29", "D2", "D4", "D6", "D8",
    "D26", "D28", "E3", "E5",  "E7",  "F2",  "F4",  "F6",  "F8", "G3", "G5"};

// clang-format off
constexpr HexSpec kTwoPlayerHexes[] = {
    {"A17", "Heiligenstadt", {.colour = kRed, .stops = {City({40}), City({40}), City({40})}, .track = "0-a:o 4-c:o"}},
    Framed("G11", "Westbahnhof", "35", kYellowTile),
    Framed("H12", "", "02", kRedTile),
    {"I11", "Wien", {.colour = kGray, .stops = {City({30}), City({30})}, .track = "3-a:o 4-b:o"}},
    {"K9", "Liesing", {.colour = kRed, .stops = {EndCity({30, 40, 50, 60}, 2)}, .track = "4.1-a 4.2-a"}},
    {"K11", "", {.colour = kRed, .track = "1.2-3"}},
};
// clang-format on
constexpr std::string_view kTwoPlayerGaps[] = {
    "A3",  "A7",  "A9",  "A11", "A13", "A15", "A25", "A27", "A29", "B2",  "B4",  "B6",
    "B8",  "B10", "B12", "B26", "B28", "C3",  "C5",  "C7",  "C9",  "C11", "C27", "C29",
    "D2",  "D4",  "D6",  "D8",  "D10", "D26", "D28", "E3",  "E5",  "E7",  "E9",  "E11",
    "F2",  "F4",  "F6",  "F8",  "F10", "G3",  "G5",  "G7",  "G9",  "H4",  "H6",  "H8",
    "H10", "I1",  "I3",  "I5",  "I7",  "I9",  "J4",  "J6",  "J8",  "J10", "K7"};

}  // namespace

std::vector<HexSpec> MapHexes(Map map) {
  std::vector<HexSpec> hexes = ToVector(kMap);
  if (map == Map::kSmall) Overlay(hexes, kSmallGaps, kSmallHexes);
  if (map == Map::kTwoPlayer) Overlay(hexes, kTwoPlayerGaps, kTwoPlayerHexes);
  return hexes;
}

}  // namespace railhead::g1840
