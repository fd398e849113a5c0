#include "tests/support/full_map.h"

#include <optional>
#include <vector>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/tiles.h"

namespace railhead::test {
namespace {

bool HasExit(const Face& face, int rotation, int edge) {
  return ((RotateEdges(face.exits, rotation) >> edge) & 1U) != 0;
}

// Track that meets a neighbour's counts most, then track that a later lay could meet.
int Merit(const View& game, const LayTile& lay) {
  const Face& face = game.data().tiles[lay.tile].face;
  int merit = face.segments.size();
  for (int edge = 0; edge < kEdges; ++edge) {
    const HexId beyond = game.data().hexes[lay.hex].neighbours[edge];
    if (!beyond || !HasExit(face, lay.rotation, edge)) continue;
    const Face& other = game.FaceOn(beyond);
    if (HasExit(other, game.hex(beyond).rotation, OppositeEdge(edge))) {
      merit += 8;
    } else if (other.colour < Colour::kBrown) {
      merit += other.stops.empty() ? 2 : 4;
    }
  }
  return merit;
}

std::optional<LayTile> BestLay(const View& game, HexId hex) {
  std::optional<LayTile> best;
  for (const TileId tile : game.data().tiles.ids()) {
    if (game.data().tiles[tile].needs_power || CheckTileChoice(game, hex, tile)) continue;
    for (int rotation = 0; rotation < game.data().tiles[tile].distinct_rotations; ++rotation) {
      const LayTile lay{hex, tile, rotation};
      if (!CheckTileFits(game, lay) && (!best || Merit(game, lay) > Merit(game, *best))) best = lay;
    }
  }
  return best;
}

std::optional<StopRef> RichestCityWithRoom(const View& game, CompanyId company) {
  std::optional<StopRef> best;
  for (const HexId hex : game.data().hexes.ids()) {
    for (int stop = 0; stop < game.FaceOn(hex).stops.size(); ++stop) {
      const StopRef city{hex, stop};
      if (CheckStationSlot(game, company, city)) continue;
      if (!best || game.Revenue(game.StopAt(city)) > game.Revenue(game.StopAt(*best))) best = city;
    }
  }
  return best;
}

}  // namespace

void LayEveryTile(Context& game, Random& random) {
  std::vector<HexId> hexes;
  for (const HexId hex : game.data().hexes.ids()) hexes.push_back(hex);
  for (bool laid = true; laid;) {
    laid = false;
    random.Shuffle(hexes);
    for (const HexId hex : hexes) {
      if (const std::optional<LayTile> lay = BestLay(game, hex)) {
        PutTile(game, {}, *lay);
        laid = true;
      }
    }
  }
}

void PlaceEveryToken(Context& game, CompanyId company) {
  while (const std::optional<StopRef> city = RichestCityWithRoom(game, company)) {
    AddStation(game, company, *city);
  }
}

}  // namespace railhead::test
