#pragma once

#include <cstdint>
#include <vector>

#include "engine/routing/problem.h"

// Seeded problems. A seed gives the same problem on every platform.
namespace railhead::routing {

void AddLink(RouteProblem& problem, int from, int to, const std::vector<int>& track);

// Cities, free towns and off-boards, with up to four trains that count cities, as in 18MEX.
RouteProblem GenerateCityBoard(std::uint32_t seed, int stops);

// Small, with every feature of the format mixed at random.
RouteProblem GenerateMixedBoard(std::uint32_t seed);

// Sparse and with short trains, so that brute force copes with many stops.
RouteProblem GenerateWideBoard(std::uint32_t seed, int stops);

// Standard, narrow and dual gauge, ports, and up to three trains that count hexes or are electric,
// as in 1849.
RouteProblem GenerateGaugeBoard(std::uint32_t seed, int stops);

// One unlimited tram on hexes with two to five exits, nearly all of which meet a neighbour's. That
// is denser than the tiles of 1840 allow.
RouteProblem GenerateTramNetwork(std::uint32_t seed, int rows, int columns);

// A full grid with unlimited trains: at 12 by 12, far too hard to finish.
RouteProblem GenerateGrid(int side, int trains);

// One map of so many copies in a row, each with its tokens and joined to the next by three links.
// The trains stay as many as they were.
RouteProblem JoinCopies(const RouteProblem& original, int copies);

}  // namespace railhead::routing
