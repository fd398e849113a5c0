#include "engine/titles/g18mex/data.h"

namespace railhead::g18mex {
namespace {

using enum Colour;
using enum Terrain;

// Name, copies, face, label, partner.
// clang-format off
constexpr TileSpec kTiles[] = {
    {"3", 3, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 1-a"}},
    {"4", 3, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 3-a"}},
    {"5", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 1-a"}},
    {"6", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 2-a"}},
    {"7", 5, {.colour = kYellow, .track = "0-1"}},
    {"8", 11, {.colour = kYellow, .track = "0-2"}},
    {"9", 11, {.colour = kYellow, .track = "0-3"}},
    {"57", 4, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 3-a"}},
    {"58", 4, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 2-a"}},
    {"470", 1, {.colour = kYellow, .stops = {Town(20)}, .track = "0-a 3-a* 3-4 4-a*"}},
    {"471", 1, {.colour = kYellow, .stops = {City({20}), Town(10)}, .track = "0-a 3-a a-b"}, "M"},
    {"472", 1, {.colour = kYellow, .stops = {City({20}), Town(10)}, .track = "0-a 1-a 2-a a-b"}, "T"},
    {"473", 1, {.colour = kYellow, .stops = {City({20}), Town(10)}, .track = "0-a 2-a a-b"}, "V"},
    {"14", 3, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 1-a 3-a 4-a"}},
    {"15", 3, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 1-a 2-a 3-a"}},
    {"16", 1, {.colour = kGreen, .track = "0-2 1-3"}},
    {"17", 1, {.colour = kGreen, .track = "1-3 0-4"}},
    {"18", 1, {.colour = kGreen, .track = "0-3 1-2"}},
    {"19", 1, {.colour = kGreen, .track = "0-3 2-4"}},
    {"20", 1, {.colour = kGreen, .track = "0-3 1-4"}},
    {"23", 4, {.colour = kGreen, .track = "0-3 0-4"}},
    {"24", 4, {.colour = kGreen, .track = "0-3 0-2"}},
    {"25", 3, {.colour = kGreen, .track = "0-2 0-4"}},
    {"26", 1, {.colour = kGreen, .track = "0-3 0-5"}},
    {"27", 1, {.colour = kGreen, .track = "0-3 0-1"}},
    {"28", 1, {.colour = kGreen, .track = "0-4 0-5"}},
    {"29", 1, {.colour = kGreen, .track = "0-2 0-1"}},
    {"141", 2, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 3-a 1-a"}},
    {"142", 2, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 5-a 3-a"}},
    {"143", 2, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 1-a 2-a"}},
    {"474", 2, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 1-a 2-a 4-a 5-a"}},
    {"475", 1, {.colour = kGreen, .stops = {City({30})}, .track = "0-a 1-a 5-a"}, "L"},
    {"476", 1, {.colour = kGreen, .stops = {City({30}), Town(10)}, .track = "2-a 4-a 5-a a-b"}, "M"},
    {"477", 1, {.colour = kGreen, .stops = {City({30}), Town(10)}, .track = "0-a 1-a 2-a 5-a a-b"}, "T"},
    {"478", 1, {.colour = kGreen, .stops = {City({30}, 2), Town(20)}, .track = "2-a 4-a a-b"}, "V"},
    {"479MC", 1, {.colour = kGreen, .stops = {City({40}, 2), Town(0)}, .track = "3-a 5-a"}, "MC", "479P"},
    {"479P", 1, {.colour = kGreen, .stops = {Town(10)}, .track = "2-a 5-a", .terrain = kMountain, .cost = 40}, "P", "479MC"},
    {"619", 2, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 2-a 3-a 4-a"}},
    {"39", 1, {.colour = kBrown, .track = "0-2 0-1 1-2"}},
    {"40", 2, {.colour = kBrown, .track = "0-2 2-4 0-4"}},
    {"41", 3, {.colour = kBrown, .track = "0-3 0-1 1-3"}},
    {"42", 3, {.colour = kBrown, .track = "0-3 3-5 0-5"}},
    {"43", 2, {.colour = kBrown, .track = "0-3 0-2 1-3 1-2"}},
    {"44", 1, {.colour = kBrown, .track = "0-3 1-4 0-1 3-4"}},
    {"45", 2, {.colour = kBrown, .track = "0-3 2-4 0-4 2-3"}},
    {"46", 2, {.colour = kBrown, .track = "0-3 2-4 3-4 0-2"}},
    {"47", 2, {.colour = kBrown, .track = "0-3 1-4 1-3 0-4"}},
    {"63", 7, {.colour = kBrown, .stops = {City({40}, 2)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}},
    {"70", 1, {.colour = kBrown, .track = "0-1 0-2 1-3 2-3"}},
    {"480", 1, {.colour = kBrown, .stops = {City({50}, 2)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "G"},
    {"481", 1, {.colour = kBrown, .stops = {City({40}, 2)}, .track = "0-a 1-a 5-a"}, "L"},
    {"482", 1, {.colour = kBrown, .stops = {City({40}, 2), Town(20)}, .track = "2-a 3-a 4-a 5-a a-b"}, "M"},
    {"483", 1, {.colour = kBrown, .stops = {City({40}), Town(20)}, .track = "0-a 1-a 2-a 5-a a-b"}, "T"},
    {"484", 1, {.colour = kBrown, .stops = {City({40}, 2), Town(30)}, .track = "2-a 3-a 4-a a-b"}, "V"},
    {"485MC", 1, {.colour = kBrown, .stops = {City({60}, 3), Town(10)}, .track = "0-a 1-a 3-a 2-b 5.1-a 5.2-a a-b"}, "MC", "485P"},
    {"485P", 1, {.colour = kBrown, .stops = {Town(10)}, .track = "2.2-a 5-a 2.1-4"}, "P", "485MC"},
    {"486MC", 1, {.colour = kBrown, .stops = {City({50}, 4), Town(10)}, .track = "0-a 1-a 3-a 2-b 5.1-a 5.2-a a-b"}, "MC", "486P"},
    {"486P", 1, {.colour = kBrown, .stops = {Town(10)}, .track = "2.2-a 5-a 2.1-4"}, "P", "486MC"},
    {"455", 1, {.colour = kGray, .stops = {City({50}, 3)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}},
};
// clang-format on

}  // namespace

std::span<const TileSpec> Tiles() { return kTiles; }

}  // namespace railhead::g18mex
