#pragma once

// Builds on a game's map, outside any turn, until it is as dense as the box allows.

#include "engine/base/random.h"
#include "engine/model/context.h"

namespace railhead::test {

// Lays and upgrades until no tile fits, each time with the tile that joins most track.
void LayEveryTile(Context& game, Random& random);

// Puts the company's spare tokens in the richest cities with room.
void PlaceEveryToken(Context& game, CompanyId company);

}  // namespace railhead::test
