#include "tests/support/full_map.h"

#include <optional>
#include <vector>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/tiles.h"

namespace railhead::test {
namespace {

// Track that meets a neighbour's counts most, then track that a later lay could meet. Standard
// gauge is preferred, since every long train runs best on it.
int Merit(const View& game, const LayTile& lay) {
  const Face& face = game.data().tiles[lay.tile].face;
  int merit = face.segments.size();
  for (int edge = 0; edge < kEdges; ++edge) {
    const HexId beyond = game.data().hexes[lay.hex].neighbours[edge];
    const Gauge gauge = face.gauges[(edge + kEdges - lay.rotation) % kEdges] & Gauge::kDual;
    if (!beyond || gauge == Gauge::kNone) continue;
    if (Fits(gauge, Gauge::kStandard)) ++merit;
    if (Fits(gauge, game.GaugeAt(beyond, OppositeEdge(edge)))) {
      merit += 8;
    } else if (game.FaceOn(beyond).colour < Colour::kBrown) {
      merit += game.FaceOn(beyond).stops.empty() ? 2 : 4;
    }
  }
  return merit;
}

std::optional<LayTile> BestLay(const View& game, HexId hex) {
  std::optional<LayTile> best;
  ForEachTileChoice(game, hex, [&](const LayTile& lay) {
    if (game.data().tiles[lay.tile].needs_power || CheckTileFits(game, lay)) return;
    if (!best || Merit(game, lay) > Merit(game, *best)) best = lay;
  });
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
