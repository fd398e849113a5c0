#include "engine/titles/g1849/data.h"

namespace railhead::g1849 {
namespace {

using enum Colour;
using enum Terrain;

// Name, place, face, label, walls. Messina reaches Calabria over A15 and B16, which are one printed
// hex that counts as two.
// clang-format off
constexpr HexSpec kMap[] = {
    {"a12", "", {.colour = kBlue, .stops = {Port(20)}, .track = "5-a"}},
    {"A5", "", {.colour = kBlue, .stops = {Port(10)}, .track = "0-a"}},
    {"A13", "Milazzo", {.colour = kGray, .stops = {Town(10)}, .track = "0-a 2-a 5-a"}},
    {"A15", "", {.colour = kGray, .track = "1-5:d"}},
    {"B2", "", {.terrain = kRough, .cost = 40}, "", "1"},
    {"B4", "", {}, "", "1"},
    {"B12", "", {}},
    {"B14", "Messina", {.colour = kYellow, .stops = {City({30})}, .track = "0-a"}, "M"},
    {"B16", "", {.colour = kGray, .track = "1-2:d"}},
    {"C1", "Trapani", {.colour = kGray, .stops = {City({20, 30, 40})}, .track = "0-a:d 5-a:d"}, "", "4"},
    {"C3", "Alcamo", {.stops = {Town(0)}}, "", "4"},
    {"C5", "Palermo", {.colour = kYellow, .stops = {City({50})}, .track = "5-a 2-a 3-a"}, "P"},
    {"C7", "", {}, "", "1"},
    {"C9", "St. Stefano", {.colour = kGray, .stops = {Town(10)}, .track = "0-a:n 1-a 5-a"}},
    {"C11", "", {}, "", "0"},
    {"C13", "", {.colour = kGray, .track = "1-4:n 2-3"}},
    {"C15", "Calabria", {.colour = kGray, .stops = {Offboard({10, 30, 90})}, .track = "4-a:d"}},
    {"D2", "", {.terrain = kMountain, .cost = 160}},
    {"D4", "Partinico", {.stops = {Town(0)}, .terrain = kRough, .cost = 40}},
    {"D6", "", {}, "", "4"},
    {"D8", "", {}, "", "015"},
    {"D10", "", {}, "", "015"},
    {"D12", "", {.terrain = kMountain, .cost = 160}},
    {"D14", "", {}},
    {"E1", "Marsala", {.colour = kGray, .stops = {City({20, 30, 40})}, .track = "0-a:d 3-a:d 4-a:d 5-a:d"}},
    {"E3", "", {.terrain = kHill, .cost = 80}},
    {"E5", "Corleone", {.stops = {Town(0)}, .terrain = kMountain, .cost = 160}},
    {"E7", "Termini Imerese", {.stops = {Town(0)}}, "", "4"},
    {"E9", "", {.terrain = kMountain, .cost = 160}, "", "24"},
    {"E11", "Bronte", {.stops = {Town(0)}, .terrain = kMountain, .cost = 160}, "", "23"},
    {"E13", "Taormina", {.colour = kGray, .stops = {Town(10)}, .track = "0-a 2-a:n 4-a"}},
    {"F2", "", {.terrain = kMountain, .cost = 160}},
    {"F4", "", {.terrain = kMountain, .cost = 160}},
    {"F6", "", {.terrain = kHill, .cost = 80}},
    {"F8", "", {.terrain = kMountain, .cost = 160}, "", "3"},
    {"F10", "Troina", {.stops = {Town(0)}, .terrain = kMountain, .cost = 160}, "", "3"},
    {"F12", "Etna", {.colour = kGray}},
    {"G1", "Mazzara", {.stops = {Town(0)}}},
    {"G3", "Castelvetrano", {.stops = {Town(0)}}},
    {"G5", "", {.terrain = kMountain, .cost = 160}},
    {"G7", "", {.terrain = kHill, .cost = 80}},
    {"G9", "Castrogiovanni", {.stops = {Town(0)}, .terrain = kHill, .cost = 80}},
    {"G11", "", {.terrain = kMountain, .cost = 160}},
    {"G13", "Acireale", {.stops = {Town(0)}}},
    {"H2", "", {}},
    {"H4", "Sciacca", {.stops = {Town(0)}, .terrain = kHill, .cost = 80}},
    {"H6", "", {.terrain = kRough, .cost = 40}},
    {"H8", "Caltanissetta", {.stops = {City({0})}, .terrain = kHill, .cost = 80}},
    {"H10", "", {.terrain = kRough, .cost = 40}},
    {"H12", "Catania", {.colour = kYellow, .stops = {City({40})}, .track = "1-a"}, "C"},
    {"I5", "", {.terrain = kHill, .cost = 80}},
    {"I7", "Canicatti", {.stops = {Town(0)}, .terrain = kRough, .cost = 40}},
    {"I9", "Piazza Armerina", {.stops = {Town(0)}, .terrain = kMountain, .cost = 160}},
    {"I11", "", {.colour = kYellow, .track = "2-4"}},
    {"J6", "Girgenti", {.stops = {City({0})}, .terrain = kRough, .cost = 40}},
    {"J8", "", {.terrain = kMountain, .cost = 160}},
    {"J10", "Caltagirone", {.stops = {Town(0)}, .terrain = kRough, .cost = 40}},
    {"J12", "", {}},
    {"K7", "Licata", {.stops = {Town(0)}}},
    {"K9", "", {.colour = kYellow, .track = "0-3:n", .terrain = kMountain, .cost = 160}},
    {"K11", "", {.terrain = kRough, .cost = 40}, "", "01"},
    {"K13", "Augusta", {.colour = kGray, .stops = {Town(10)}, .track = "0-a 2-a 5-a"}},
    {"L8", "", {}},
    {"L10", "", {.terrain = kMountain, .cost = 160}, "", "4"},
    {"L12", "", {.terrain = kMountain, .cost = 160}},
    {"L14", "", {.colour = kBlue, .stops = {Port(60)}, .track = "2-a"}},
    {"M9", "Terranova", {.colour = kGray, .stops = {City({20, 30, 40}, 2)}, .track = "1-a:d 2-a 3-a:n 4-a:n 5-a"}},
    {"M11", "Ragusa", {.colour = kYellow, .stops = {City({20})}, .track = "1-a 4-a:n", .terrain = kRough, .cost = 40}, "", "35"},
    {"M13", "Siracusa", {.colour = kYellow, .stops = {City({10})}, .track = "2-a:n"}, "S"},
    {"N8", "", {.colour = kBlue, .stops = {Port(20)}, .track = "4-a:d"}},
    {"N10", "Vittoria", {.stops = {Town(0)}}},
    {"N12", "", {}, "", "2"},
    {"O11", "", {}},
};
// clang-format on

}  // namespace

std::span<const HexSpec> MapHexes() { return kMap; }

}  // namespace railhead::g1849
