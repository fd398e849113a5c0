#include "engine/titles/g18mex/data.h"

namespace railhead::g18mex {
namespace {

using enum Colour;
using enum Terrain;

// Name, place, face, label, walls, partner.
// clang-format off
constexpr HexSpec kMap[] = {
    {"A6", "Ciudad Juárez / El Paso", {.colour = kRed, .stops = {Offboard({30, 60})}, .track = "0-a 1-a"}},
    {"B1", "Baja California", {.colour = kRed, .stops = {Offboard({30, 50})}, .track = "5-a"}},
    {"B3", "Nogales / Tucson", {.colour = kGray, .stops = {City({30, 50})}, .track = "0-a 1-a"}},
    {"B5", "", {.terrain = kMountain, .cost = 120}},
    {"C2", "", {.terrain = kMountain, .cost = 60}},
    {"C4", "", {.terrain = kMountain, .cost = 120}},
    {"C6", "", {.terrain = kDesert, .cost = 20}},
    {"D3", "Hermosillo", {.stops = {City({0})}, .terrain = kMountain, .cost = 60}},
    {"D5", "", {.terrain = kDesert, .cost = 20}},
    {"D7", "", {.terrain = kMountain, .cost = 120}},
    {"D9", "", {.terrain = kWater, .cost = 20}},
    {"D11", "San Antonio", {.colour = kGray, .stops = {City({30, 60}, 2)}, .track = "0-a 1-a"}},
    {"E2", "", {.terrain = kDesert, .cost = 20}},
    {"E4", "", {.terrain = kMountain, .cost = 120}},
    {"E6", "Chihuahua", {.colour = kYellow, .stops = {City({20})}, .track = "0-a 1-a 3-a"}},
    {"E8", "", {.terrain = kDesert, .cost = 20}},
    {"E10", "", {.terrain = kDesert, .cost = 20}},
    {"F3", "", {.terrain = kDesert, .cost = 20}},
    {"F5", "Copper Canyon", {.terrain = kMountain, .cost = 120}},
    {"F7", "", {.terrain = kMountain, .cost = 120}},
    {"F9", "", {.terrain = kMountain, .cost = 120}},
    {"F11", "", {}},
    {"G4", "", {}},
    {"G6", "", {.terrain = kDesert, .cost = 20}},
    {"G8", "", {.terrain = kMountain, .cost = 120}},
    {"G10", "Nuevo Laredo", {.stops = {City({0})}, .terrain = kWater, .cost = 20}},
    {"G12", "", {.terrain = kSwamp, .cost = 40}},
    {"H5", "", {.terrain = kMountain, .cost = 120}},
    {"H7", "", {}},
    {"H9", "", {.terrain = kDesert, .cost = 20}},
    {"H11", "", {.terrain = kWater, .cost = 20}},
    {"I4", "Los Mochis", {.stops = {City({0})}, .terrain = kWater, .cost = 20}, "L"},
    {"I6", "", {.terrain = kMountain, .cost = 120}},
    {"I8", "Torreón", {.stops = {City({0})}}},
    {"I10", "Monterrey", {.stops = {City({0})}}},
    {"I12", "Matamoros", {.colour = kGray, .stops = {City({20, 40}, 2)}, .track = "0-a 1-a 2-a 3-a"}},
    {"J5", "Culiacán", {.stops = {Town(0)}}},
    {"J7", "Durango", {.stops = {Town(0)}, .terrain = kMountain, .cost = 60}},
    {"J9", "", {.terrain = kDesert, .cost = 20}},
    {"J11", "", {.terrain = kDesert, .cost = 20}},
    {"K6", "Mazatlán", {.stops = {City({20}), Town(10)}, .track = "a-b", .terrain = kWater, .cost = 20}, "M"},
    {"K8", "Zacatecas", {.stops = {Town(0)}, .terrain = kDesert, .cost = 20}},
    {"K10", "", {}},
    {"K12", "", {.terrain = kSwamp, .cost = 40}},
    {"L7", "", {}},
    {"L9", "San Luis Potosí", {.stops = {Town(0)}}},
    {"L11", "", {.terrain = kMountain, .cost = 60}},
    {"M8", "", {}},
    {"M10", "Querétaro", {.stops = {City({0})}, .terrain = kMountain, .cost = 60}},
    {"M12", "Tampico", {.stops = {City({20}), Town(10)}, .track = "a-b", .terrain = kSwamp, .cost = 40}, "T"},
    {"N7", "", {.terrain = kWater, .cost = 20}},
    {"N9", "", {.terrain = kMountain, .cost = 120}},
    {"N11", "", {.terrain = kMountain, .cost = 60}, "", "01"},
    {"O8", "Guadalajara", {.stops = {City({0})}, .terrain = kWater, .cost = 20}, "G"},
    {"O10", "Mexico City", {.colour = kYellow, .stops = {City({20}), Town(0)}, .track = "3-a 5-a"}, "MC", "4", "P11"},
    {"O12", "", {.terrain = kMountain, .cost = 60}, "", "5"},
    {"P7", "Puerto Vallarta", {.stops = {Town(0)}}},
    {"P9", "", {.terrain = kMountain, .cost = 120}},
    {"P11", "Puebla", {.colour = kYellow, .stops = {Town(10)}, .track = "2-a 5-a", .terrain = kMountain, .cost = 60}, "P", "013", "O10"},
    {"P13", "Veracruz", {.stops = {City({0}), Town(0)}, .terrain = kSwamp, .cost = 40}, "V", "2"},
    {"Q8", "", {.terrain = kMountain, .cost = 60}},
    {"Q10", "", {.terrain = kMountain, .cost = 120}, "", "4"},
    {"Q12", "", {.terrain = kMountain, .cost = 60}},
    {"Q14", "Mérida", {.colour = kRed, .stops = {EndCity({10, 50})}, .track = "1-a 2-a"}},
    {"R9", "", {}},
    {"R11", "", {.terrain = kMountain, .cost = 120}, "", "3"},
    {"R13", "", {.colour = kYellow, .track = "1-4", .terrain = kMountain, .cost = 60}},
    {"S10", "Acapulco", {.stops = {Town(0)}, .terrain = kMountain, .cost = 120}},
    {"S12", "Oaxaca", {.stops = {City({20})}, .track = "4-a", .terrain = kWater, .cost = 20}},
    {"T11", "", {.terrain = kWater, .cost = 20}},
    {"T13", "", {.terrain = kWater, .cost = 20}},
    {"U12", "", {.colour = kGray, .track = "3-4"}},
    {"U14", "Guatemala", {.colour = kRed, .stops = {Offboard({30, 40})}, .track = "2-a"}},
};

constexpr HexSpec kBajaHexes[] = {
    {"H3", "Santa Rosalia", {.colour = kGray, .stops = {City({30}), Town(20)}, .track = "5-a a-b"}},
    {"I4", "Los Mochis", {.colour = kRed, .stops = {City({30, 40})}, .track = "2-a 3-a 4-a 5-a"}},
};
// clang-format on

}  // namespace

std::span<const HexSpec> MapHexes() { return kMap; }
std::span<const HexSpec> BajaHexes() { return kBajaHexes; }

}  // namespace railhead::g18mex
