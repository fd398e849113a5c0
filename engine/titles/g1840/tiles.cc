#include "engine/titles/g1840/data.h"

namespace railhead::g1840 {
namespace {

using enum Colour;

constexpr FixedVector<StopSpec, kMaxStopsPerHex> Platforms(const StopSpec& halt) {
  return {halt, halt, halt, halt, halt};
}

// Name, copies, face, label. Z is for the centre, B for a railway station, WB for the Westbahnhof
// and HZ for the Hauptzollamt.
// clang-format off
constexpr TileSpec kTiles[] = {
    {"3", 7, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 1-a"}},
    {"4", 10, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 3-a"}},
    {"5", 5, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 1-a"}},
    {"6", 5, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 2-a"}},
    {"57", 5, {.colour = kYellow, .stops = {City({20})}, .track = "0-a 3-a"}},
    {"58", 12, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a 2-a"}},
    {"235", 3, {.colour = kYellow, .stops = {City({30}), City({30})}, .track = "0-a"}, "OO"},
    {"L1", 10, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a:o 2-a:o"}, kFramed},
    {"L2", 11, {.colour = kYellow, .stops = {Town(10)}, .track = "0-a:o 3-a:o"}, kFramed},
    {"L3", 2, {.colour = kYellow, .stops = {City({20})}, .track = "0-a:o 2-a:o"}, kFramed},
    {"L4", 5, {.colour = kYellow, .stops = {City({20})}, .track = "0-a:o 3-a:o"}, kFramed},
    {"14", 5, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 1-a 3-a 4-a"}},
    {"15", 5, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 1-a 2-a 3-a"}},
    {"141", 6, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 3-a 1-a"}},
    {"142", 6, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 5-a 3-a"}},
    {"143", 4, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 1-a 2-a"}},
    {"144", 4, {.colour = kGreen, .stops = {Town(10)}, .track = "0-a 2-a 4-a"}},
    {"619", 5, {.colour = kGreen, .stops = {City({30}, 2)}, .track = "0-a 2-a 3-a 4-a"}},
    {"8858", 1, {.colour = kGreen, .stops = {City({40}), City({40})}, .track = "0-a 2-a 1-b 3-b"}, "OO"},
    {"8859", 1, {.colour = kGreen, .stops = {City({40}), City({40})}, .track = "0-a 3-a 2-b 5-b"}, "OO"},
    {"8860", 1, {.colour = kGreen, .stops = {City({40}), City({40})}, .track = "1-a 5-a 2-b 4-b"}, "OO"},
    {"8863", 1, {.colour = kGreen, .stops = {City({40}), City({40})}, .track = "0-a 1-a 2-b 5-b"}, "OO"},
    {"8864", 1, {.colour = kGreen, .stops = {City({40}), City({40})}, .track = "1-a 5-a 2-b 3-b"}, "OO"},
    {"8865", 1, {.colour = kGreen, .stops = {City({40}), City({40})}, .track = "1-a 5-a 3-b 4-b"}, "OO"},
    {"L5", 2, {.colour = kGreen, .stops = {Town(10), Town(10)}, .track = "0-a 2-a 1-b:o 5-b:o"}, kFramed},
    {"L6", 2, {.colour = kGreen, .stops = {Town(10), Town(10)}, .track = "0-a:o 3-a:o 1-b 5-b"}, kFramed},
    {"L7", 2, {.colour = kGreen, .stops = {Town(10), Town(10)}, .track = "0-a:o 2-a:o 1-b 5-b"}, kFramed},
    {"L8", 2, {.colour = kGreen, .stops = {Town(10), Town(10)}, .track = "0-a 3-a 1-b:o 5-b:o"}, kFramed},
    {"L9", 2, {.colour = kGreen, .stops = {Town(10), Town(10)}, .track = "0-a 3-a 1-b:o 4-b:o"}, kFramed},
    {"L10", 2, {.colour = kGreen, .stops = {Town(10), Town(10)}, .track = "0-a 3-a 2-b:o 5-b:o"}, kFramed},
    {"L11", 2, {.colour = kGreen, .stops = {City({40}, 2)}, .track = "0-a 1-a 4-a 2-a:o 5-a:o"}, kFramed},
    {"L12", 2, {.colour = kGreen, .stops = {City({40}, 2)}, .track = "0-a 1-a 3-a 2-a:o 5-a:o"}, kFramed},
    {"L13", 1, {.colour = kGreen, .stops = {City({40}, 2)}, .track = "1-a 2-a 5-a 0-a:o 4-a:o"}, kFramed},
    {"L14", 1, {.colour = kGreen, .stops = {City({40}, 2)}, .track = "3-a 2-a 5-a 0-a:o 4-a:o"}, kFramed},
    {"611", 11, {.colour = kBrown, .stops = {City({40}, 2)}, .track = "0-a 1-a 2-a 3-a 4-a"}},
    {"767", 3, {.colour = kBrown, .stops = {Town(10)}, .track = "2-a 3-a 4-a 5-a"}},
    {"768", 3, {.colour = kBrown, .stops = {Town(10)}, .track = "1-a 2-a 4-a 5-a"}},
    {"769", 3, {.colour = kBrown, .stops = {Town(10)}, .track = "0-a 2-a 3-a 4-a"}},
    {"L15", 1, {.colour = kBrown, .stops = {City({50}, 3)}, .track = "1-a 3-a 2-a 5-a 0-a:o 4-a:o"}, kFramed},
    {"L16", 2, {.colour = kBrown, .stops = {City({50}, 3)}, .track = "0-a 1-a 3-a 4-a 2-a:o 5-a:o"}, kFramed},
    {"L17", 3, {.colour = kBrown, .stops = {City({60}, 2)}, .track = "0-a 2-a 3-a 4-a 5-a"}, "OO"},
    {"455", 2, {.colour = kGray, .stops = {City({50}, 3)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}},
    {"L18", 1, {.colour = kGray, .stops = {City({70}, 3)}, .track = "0-a 1-a 2-a 3-a 4-a 5-a"}, "OO"},
    {"L19", 1, {.colour = kGray, .stops = {Town(10)}, .track = "0-a 2-a 3-a 4-a 5-a"}},
    {"L20", 1, {.colour = kRed, .stops = {EndCity({20, 40, 60, 80}, 2)}, .track = "0-a 3-a 4-a 5-a"}, "Z"},
    {"L21", 1, {.colour = kRed, .stops = {EndCity({30, 30, 60, 90}, 2)}, .track = "0-a 3-a 4-a 5-a"}, "Z"},
    {"L22", 1, {.colour = kRed, .stops = {EndCity({30, 40, 50, 70}, 2)}, .track = "0-a 3-a 4-a 5-a"}, "Z"},
    {"L23", 1, {.colour = kRed, .stops = {EndCity({30, 50, 70, 30}, 2)}, .track = "0-a 3-a 4-a 5-a"}, "Z"},
    {"L24", 1, {.colour = kPurple, .stops = Platforms(TownByPhase({10, 10, 30, 30})), .track = "0-a 4-a 1-b 2-c 3-d 5-e"}, "B"},
    {"L25", 1, {.colour = kPurple, .stops = Platforms(Town(20)), .track = "0-a 4-a 1-b 2-c 3-d 5-e"}, "B"},
    {"L26", 1, {.colour = kPurple, .stops = Platforms(TownByPhase({30, 30, 10, 10})), .track = "0-a 4-a 1-b 2-c 3-d 5-e"}, "B"},
    {"L27", 1, {.colour = kPurple, .stops = Platforms(TownByPhase({10, 10, 30, 30})), .track = "0-a 1-a 4-b 2-c 3-d 5-e"}, "B"},
    {"L28", 1, {.colour = kPurple, .stops = Platforms(Town(20)), .track = "0-a 1-a 4-b 2-c 3-d 5-e"}, "B"},
    {"L29", 1, {.colour = kPurple, .stops = Platforms(TownByPhase({30, 30, 10, 10})), .track = "0-a 1-a 4-b 2-c 3-d 5-e"}, "B"},
    {"L30a", 1, {.colour = kPurple, .stops = {TownByPhase({30, 30, 10, 10})}, .track = "0-a 1-a 2-a 4-a 5-a:o 3-a:o"}, "WB"},
    {"L30b", 1, {.colour = kPurple, .stops = {TownByPhase({30, 30, 10, 10}), City({30, 30, 10, 10}), City({30, 30, 10, 10})}, .track = "1-a 3-a 4-a 5-a 0-b:o 2-c:o"}, "HZ"},
    {"L31a", 1, {.colour = kPurple, .stops = {TownByPhase({10, 10, 30, 30})}, .track = "0-a 1-a 2-a 4-a 5-a:o 3-a:o"}, "WB"},
    {"L31b", 1, {.colour = kPurple, .stops = {City({10, 10, 30, 30}), City({10, 10, 30, 30}), TownByPhase({10, 10, 30, 30})}, .track = "1-c 3-c 4-c 5-c 0-a:o 2-b:o"}, "HZ"},
};
// clang-format on

}  // namespace

std::span<const TileSpec> Tiles() { return kTiles; }

}  // namespace railhead::g1840
