#include "engine/titles/g1861_1867/data.h"

namespace railhead::g1861_1867 {
namespace {

using enum Colour;
using enum Terrain;

// Name, copies, face, label.
// clang-format off
constexpr TileSpec kCommon[] = {
    {"3", 2, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 1-a"}},
    {"4", 4, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 3-a"}},
    {"5", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 1-a"}},
    {"6", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 2-a"}},
    {"7", kUnlimitedCopies, {.colour = kYellow, .track = "0-1"}},
    {"8", kUnlimitedCopies, {.colour = kYellow, .track = "0-2"}},
    {"9", kUnlimitedCopies, {.colour = kYellow, .track = "0-3"}},
    {"57", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 3-a"}},
    {"58", 4, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 2-a"}},
    {"201", 3, {.colour = kYellow, .stops = {City({30})}, .track = "0-a 1-a"}, "Y"},
    {"202", 3, {.colour = kYellow, .stops = {City({30})}, .track = "0-a 2-a"}, "Y"},
    {"621", 2, {.colour = kYellow, .stops = {City({30})}, .track = "0-a 3-a"}, "Y"},
    {"14", 2, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 1-a 3-a 4-a"}},
    {"16", 2, {.colour = kGreen, .track = "0-2 1-3"}},
    {"17", 2, {.colour = kGreen, .track = "1-3 0-4"}},
    {"18", 2, {.colour = kGreen, .track = "0-3 1-2"}},
    {"19", 2, {.colour = kGreen, .track = "0-3 2-4"}},
    {"20", 2, {.colour = kGreen, .track = "0-3 1-4"}},
    {"21", 2, {.colour = kGreen, .track = "0-2 3-4"}},
    {"22", 2, {.colour = kGreen, .track = "0-4 2-3"}},
    {"23", 5, {.colour = kGreen, .track = "0-3 0-4"}},
    {"24", 5, {.colour = kGreen, .track = "0-3 0-2"}},
    {"25", 4, {.colour = kGreen, .track = "0-2 0-4"}},
    {"26", 2, {.colour = kGreen, .track = "0-3 0-5"}},
    {"27", 2, {.colour = kGreen, .track = "0-3 0-1"}},
    {"28", 2, {.colour = kGreen, .track = "0-4 0-5"}},
    {"29", 2, {.colour = kGreen, .track = "0-2 0-1"}},
    {"30", 2, {.colour = kGreen, .track = "0-4 0-1"}},
    {"31", 2, {.colour = kGreen, .track = "0-2 0-5"}},
    {"87", 2, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 1-a 2-a 3-a"}},
    {"88", 2, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 1-a 3-a 4-a"}},
    {"204", 2, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 2-a 3-a 4-a"}},
    {"207", 5, {.colour = kGreen, .stops = {City({40}, 2)}, .track = "0-a 1-a 2-a 3-a"}, "Y"},
    {"208", 2, {.colour = kGreen, .stops = {City({40}, 2)}, .track = "0-a 1-a 3-a 4-a"}, "Y"},
    {"619", 2, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 2-a 3-a 4-a"}},
    {"622", 2, {.colour = kGreen, .stops = {City({40}, 2)}, .track = "0-a 2-a 3-a 4-a"}, "Y"},
    {"624", 1, {.colour = kGreen, .track = "0-1 1-2"}},
    {"625", 1, {.colour = kGreen, .track = "0-1 2-3"}},
    {"626", 1, {.colour = kGreen, .track = "0-1 3-4"}},
    {"637", 1, {.colour = kGreen, .stops = {City({50}), City({50}), City({50})}, .track = "0-a 1-a 4-c 5-c 2-b 3-b"}, "M"},
    {"39", 2, {.colour = kBrown, .track = "0-2 0-1 1-2"}},
    {"40", 2, {.colour = kBrown, .track = "0-2 2-4 0-4"}},
    {"41", 2, {.colour = kBrown, .track = "0-3 0-1 1-3"}},
    {"42", 2, {.colour = kBrown, .track = "0-3 3-5 0-5"}},
    {"43", 2, {.colour = kBrown, .track = "0-3 0-2 1-3 1-2"}},
    {"44", 2, {.colour = kBrown, .track = "0-3 1-4 0-1 3-4"}},
    {"45", 2, {.colour = kBrown, .track = "0-3 2-4 0-4 2-3"}},
    {"46", 2, {.colour = kBrown, .track = "0-3 2-4 3-4 0-2"}},
    {"47", 2, {.colour = kBrown, .track = "0-3 1-4 1-3 0-4"}},
    {"63", 3, {.colour = kBrown, .stops = {City({40}, 2)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}},
    {"611", 3, {.colour = kBrown, .stops = {City({40}, 2)}, .track = "0-a 1-a 2-a 3-a 4-a"}},
    {"623", 3, {.colour = kBrown, .stops = {City({50}, 2)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "Y"},
    {"801", 2, {.colour = kBrown, .stops = {City({50}, 2)}, .track = "0-a 1-a 2-a 3-a"}, "Y"},
    {"911", 3, {.colour = kBrown, .stops = {Town(10)}, .track = "0-a 1-a 2-a 3-a 4-a"}},
    {"639", 1, {.colour = kGray, .stops = {City({100}, 4)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "M"},
};

constexpr TileSpec kOnly1861[] = {
    {"15", 2, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 1-a 2-a 3-a"}},
    {"635", 1, {.colour = kGreen, .stops = {City({40}), City({40}), City({40})}, .track = "0-a 1-a 4-c 5-c 2-b 3-b", .terrain = kWater, .cost = 40}, "K"},
    {"636", 1, {.colour = kBrown, .stops = {City({50}, 3)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "K"},
    {"638", 1, {.colour = kBrown, .stops = {City({70}, 3)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "M"},
    {"641", 1, {.colour = kBrown, .stops = {City({50}, 3)}, .track = "0-a 1-a 5-a"}, "S"},
    {"640", 1, {.colour = kGray, .stops = {City({60}, 3)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "Kh"},
    {"642", 1, {.colour = kGray, .stops = {City({70}, 3)}, .track = "0-a 1-a 5-a"}, "S"},
};

constexpr TileSpec kOnly1867[] = {
    {"15", 4, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 1-a 2-a 3-a"}},
    {"120", 1, {.colour = kGreen, .stops = {City({60}), City({60})}, .track = "0-a 1-a 2-b 3-b"}, "T"},
    {"X1", 1, {.colour = kGreen, .stops = {City({50}), City({50}), City({50})}, .track = "0-a 3-a 1-b 4-b 2-c 5-c"}, "M"},
    {"X2", 1, {.colour = kGreen, .stops = {City({50}), City({50}), City({50})}, .track = "0-a 3-a 1-b 5-b 2-c 4-c"}, "M"},
    {"X3", 1, {.colour = kGreen, .stops = {City({50}), City({50}), City({50})}, .track = "0-a 4-a 1-b 2-b 3-c 5-c"}, "M"},
    {"X4", 1, {.colour = kGreen, .stops = {City({50}), City({50}), City({50})}, .track = "0-a 3-a 1-b 2-b 4-c 5-c"}, "M"},
    {"70", 2, {.colour = kBrown, .track = "0-1 0-2 1-3 2-3"}},
    {"122", 1, {.colour = kBrown, .stops = {City({80}, 2), City({80}, 2)}, .track = "0-a 1-a 2-b 3-b"}, "T"},
    {"X5", 1, {.colour = kBrown, .stops = {City({70}, 2), City({70})}, .track = "0-b 1-a 2-a 3-b 4-a 5-a"}, "M"},
    {"X6", 1, {.colour = kBrown, .stops = {City({70}, 2), City({70})}, .track = "0-a 3-a 4-a 5-a 1-b 2-b"}, "M"},
    {"X7", 1, {.colour = kBrown, .stops = {City({70}, 2), City({70})}, .track = "0-a 1-a 2-b 3-a 4-b 5-a"}, "M"},
    {"124", 1, {.colour = kGray, .stops = {City({100}, 4)}, .track = "0-a 1-a 2-a 3-a"}, "T"},
    {"X8", 1, {.colour = kGray, .stops = {City({60}, 3)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "O"},
};
// clang-format on

}  // namespace

std::span<const TileSpec> CommonTiles() { return kCommon; }
std::span<const TileSpec> Tiles1861() { return kOnly1861; }
std::span<const TileSpec> Tiles1867() { return kOnly1867; }

}  // namespace railhead::g1861_1867
