#pragma once

#include <algorithm>
#include <array>

#include "engine/mechanics/tiles.h"

namespace railhead {

// A quick sieve for listing lays. It keeps the order of ForEachTileChoice, and drops only lays that
// CheckTileFits would refuse for the colour, the supply, the label, the stops or the exits.
class TileShortlist {
 public:
  explicit TileShortlist(const View& game) : game_(game) {
    for (const TileId tile : game.data().tiles.ids()) {
      if (game.state().tiles_left[tile] > 0)
        by_colour_[static_cast<int>(game.data().tiles[tile].face.colour)].push_back(tile);
    }
  }

  template <typename Visit>
  void ForEach(HexId hex, Visit visit) const {
    const HexData& place = game_.data().hexes[hex];
    const Face& old_face = game_.FaceOn(hex);
    const bool keeps_colour = !game_.hex(hex).tile && place.TakesOwnColour();
    if (!keeps_colour && old_face.colour >= game_.phase().best_tile) return;
    const unsigned needed = ExitsOf(game_, hex) | place.stubs;
    for (const TileId id : by_colour_[static_cast<int>(old_face.colour) + (keeps_colour ? 0 : 1)]) {
      const TileData& tile = game_.data().tiles[id];
      if (!MayFollow(place, old_face, tile)) continue;
      bool is_chosen = false;
      for (int rotation = 0; rotation < tile.distinct_rotations; ++rotation) {
        const unsigned exits = RotateEdges(tile.face.exits, rotation);
        if ((needed & ~exits) != 0 || (exits & ~place.open_edges) != 0) continue;
        if (!is_chosen && CheckTileChoice(game_, hex, id)) break;
        is_chosen = true;
        visit(LayTile{hex, id, rotation});
      }
    }
  }

  // Also drops lays that have no track towards the company, on a hex whose stops it does not reach.
  template <typename Visit>
  void ForEachWithin(const Reach& reach, HexId hex, Visit visit) const {
    unsigned ways_in = 0;
    for (int edge = 0; edge < kEdges; ++edge) ways_in |= reach.Enters(hex, edge) ? 1U << edge : 0;
    const bool needs_way_in = !ReachesAStop(reach, hex);
    if (!needs_way_in || game_.data().hexes[hex].partner) return ForEach(hex, visit);
    ForEach(hex, [&](const LayTile& lay) {
      if ((RotateEdges(game_.data().tiles[lay.tile].face.exits, lay.rotation) & ways_in) != 0)
        visit(lay);
    });
  }

 private:
  static constexpr int kColours = static_cast<int>(Colour::kBlue) + 1;

  // By the label and the first stop alone.
  static bool MayFollow(const HexData& place, const Face& old_face, const TileData& tile) {
    const bool needs_label =
        ((place.labelled_colours >> static_cast<int>(tile.face.colour)) & 1U) != 0;
    if (needs_label == tile.label.empty()) return false;
    if (tile.face.stops.empty()) return old_face.stops.empty();
    if (place.TakesOwnColour()) return true;
    const StopKind kind = tile.face.stops[0].kind;
    if (kind != StopKind::kCity) return true;
    return std::ranges::count(old_face.stops, kind, &StopSpec::kind) > 0;
  }

  bool ReachesAStop(const Reach& reach, HexId hex) const {
    for (int stop = 0; stop < game_.FaceOn(hex).stops.size(); ++stop) {
      if (reach.Reaches({hex, stop})) return true;
    }
    return false;
  }

  View game_;
  std::array<FixedVector<TileId, kMaxTiles>, kColours> by_colour_;
};

}  // namespace railhead
