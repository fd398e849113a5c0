#pragma once

#include "engine/mechanics/reach.h"
#include "engine/model/context.h"

namespace railhead {

// A bit for each edge with track, as the hex lies.
unsigned ExitsOf(const View& game, HexId hex);
// Whether laying on this hex replaces track of a colour, printed or laid.
bool IsUpgrade(const View& game, HexId hex);

// The checks that hold for every rotation: colour, supply, label and stops.
Verdict CheckTileChoice(const View& game, HexId hex, TileId tile);

// All but the connection and the cost, for both halves of a double tile.
Verdict CheckTileFits(const View& game, const LayTile& lay);

// For a tile that fits: the company must reach new track on it, or a stop as TrackRules says.
Verdict CheckTileConnected(const View& game, const Reach& reach, const LayTile& lay);

Money TerrainCost(const View& game, HexId hex);
// Lays a tile that fits, with its other half if it has one.
void PutTile(Context& game, CompanyId company, const LayTile& lay);
// The hex must have no station. Its tile goes to the bank's supply, or to the box.
void LiftTile(Context& game, HexId hex, Party to);

// Calls visit(lay) for each tile that may be chosen for the hex, in each shape that it can take.
template <typename Visit>
void ForEachTileChoice(const View& game, HexId hex, Visit visit) {
  for (const TileId tile : game.data().tiles.ids()) {
    if (CheckTileChoice(game, hex, tile)) continue;
    for (int rotation = 0; rotation < game.data().tiles[tile].distinct_rotations; ++rotation) {
      visit(LayTile{hex, tile, rotation});
    }
  }
}

}  // namespace railhead
