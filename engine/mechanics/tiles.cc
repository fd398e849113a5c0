#include "engine/mechanics/tiles.h"

#include <algorithm>
#include <array>
#include <optional>

namespace railhead {
namespace {

using StopMap = std::array<std::uint8_t, kMaxStopsPerHex>;  // the new number of each old stop

// A lay on one hex: a double tile makes two.
FixedVector<LayTile, 2> Halves(const TitleData& data, const LayTile& lay) {
  FixedVector<LayTile, 2> halves{lay};
  const HexId hex = data.hexes[lay.hex].partner;
  const TileId tile = data.tiles[lay.tile].partner;
  if (hex && tile) halves.push_back({hex, tile, lay.rotation});
  return halves;
}

// An upgrade may split a track into lanes, so lanes are not compared.
bool SamePlace(TrackEnd a, TrackEnd b) {
  return a.is_stop() || b.is_stop() ? a == b : a.edge() == b.edge();
}

bool SameTrack(Segment a, Segment b) {
  return (SamePlace(a.a, b.a) && SamePlace(a.b, b.b)) ||
         (SamePlace(a.a, b.b) && SamePlace(a.b, b.a));
}

Segment Renumbered(Segment segment, const StopMap& stops) {
  const auto renumber = [&](TrackEnd end) {
    return end.is_stop() ? TrackEnd::Stop(stops[end.stop()]) : end;
  };
  return {renumber(segment.a), renumber(segment.b)};
}

bool KeepsEverything(const View& game, const LayTile& lay, const StopMap& stops) {
  const Face& old_face = game.FaceOn(lay.hex);
  const Face& face = game.data().tiles[lay.tile].face;
  for (int stop = 0; stop < old_face.stops.size(); ++stop) {
    const StopSpec& kept = face.stops[stops[stop]];
    if (kept.kind != old_face.stops[stop].kind || kept.slots < old_face.stops[stop].slots) {
      return false;
    }
  }
  const int turn = (game.hex(lay.hex).rotation + kEdges - lay.rotation) % kEdges;
  return std::all_of(old_face.segments.begin(), old_face.segments.end(), [&](Segment old) {
    const Segment wanted = Renumbered(old, stops).Rotated(turn);
    return std::any_of(face.segments.begin(), face.segments.end(),
                       [&](Segment segment) { return SameTrack(segment, wanted); });
  });
}

// How the old stops go on in a tile with as many, if it keeps all the old track.
std::optional<StopMap> MatchStops(const View& game, const LayTile& lay) {
  StopMap stops{0, 1, 2, 3, 4};
  const int count = game.FaceOn(lay.hex).stops.size();
  do {
    if (KeepsEverything(game, lay, stops)) return stops;
  } while (std::next_permutation(stops.begin(), stops.begin() + count));
  return std::nullopt;
}

bool HaveLikeStops(const Face& a, const Face& b) {
  return std::is_permutation(
      a.stops.begin(), a.stops.end(), b.stops.begin(), b.stops.end(),
      [](const StopSpec& one, const StopSpec& other) { return one.kind == other.kind; });
}

Verdict CheckHalfFits(const View& game, const LayTile& lay) {
  if (const Verdict refused = CheckTileChoice(game, lay.hex, lay.tile)) return refused;
  const TileData& tile = game.data().tiles[lay.tile];
  if (lay.rotation < 0 || lay.rotation >= kEdges || (tile.partner && lay.rotation != 0)) {
    return Refusal{Rule::kTileOrientation};
  }
  const unsigned exits = RotateEdges(tile.face.exits, lay.rotation);
  const unsigned old_exits = RotateEdges(game.FaceOn(lay.hex).exits, game.hex(lay.hex).rotation);
  if ((old_exits & ~exits) != 0) return Refusal{Rule::kTrackLost};
  if ((exits & ~game.data().hexes[lay.hex].open_edges) != 0) return Refusal{Rule::kTrackOffMap};
  if (!MatchStops(game, lay)) return Refusal{Rule::kTrackLost};
  return kAllowed;
}

bool IsHalfConnected(const View& game, const Reach& reach, const LayTile& lay) {
  const Face& old_face = game.FaceOn(lay.hex);
  const StopMap stops = *MatchStops(game, lay);
  unsigned reached_stops = 0;
  for (int stop = 0; stop < old_face.stops.size(); ++stop) {
    if (!reach.Reaches({lay.hex, stop})) continue;
    if (old_face.stops[stop].kind == StopKind::kCity) return true;
    reached_stops |= 1U << stops[stop];
  }
  const auto is_reached = [&](TrackEnd end) {
    return end.is_stop() ? ((reached_stops >> end.stop()) & 1U) != 0
                         : reach.Enters(lay.hex, end.edge());
  };
  const auto& segments = game.data().tiles[lay.tile].face.segments;
  return std::any_of(segments.begin(), segments.end(), [&](Segment printed) {
    const Segment segment = printed.Rotated(lay.rotation);
    return (is_reached(segment.a) || is_reached(segment.b)) &&
           std::none_of(old_face.segments.begin(), old_face.segments.end(), [&](Segment old) {
             return SameTrack(segment, Renumbered(old, stops).Rotated(game.hex(lay.hex).rotation));
           });
  });
}

}  // namespace

bool IsUpgrade(const View& game, HexId hex) { return game.FaceOn(hex).colour != Colour::kWhite; }

Verdict CheckTileChoice(const View& game, HexId hex, TileId tile) {
  const Face& old_face = game.FaceOn(hex);
  const TileId old_tile = game.hex(hex).tile;
  if (old_face.colour >= Colour::kGray || (old_tile && game.data().tiles[old_tile].needs_power)) {
    return Refusal{Rule::kHexFixed};
  }
  const TileData& chosen = game.data().tiles[tile];
  const int colour = static_cast<int>(chosen.face.colour);
  if (colour != static_cast<int>(old_face.colour) + 1) return Refusal{Rule::kTileColourOrder};
  if (chosen.face.colour > game.phase().best_tile) return Refusal{Rule::kTileColourClosed};

  const HexData& place = game.data().hexes[hex];
  const bool needs_label = ((place.labelled_colours >> colour) & 1U) != 0;
  if (needs_label ? chosen.label != place.label : !chosen.label.empty()) {
    return Refusal{Rule::kTileLabel};
  }
  // A private's own tile may bring a town onto a bare hex.
  const bool brings_stops = chosen.needs_power && old_face.stops.empty();
  if (!brings_stops && !HaveLikeStops(old_face, chosen.face)) return Refusal{Rule::kTileStops};
  if (game.state().tiles_left[tile] == 0) return Refusal{Rule::kTileSupply};
  return kAllowed;
}

Verdict CheckTileFits(const View& game, const LayTile& lay) {
  for (const LayTile& half : Halves(game.data(), lay)) {
    if (const Verdict refused = CheckHalfFits(game, half)) return refused;
  }
  return kAllowed;
}

Verdict CheckTileConnected(const View& game, const Reach& reach, const LayTile& lay) {
  for (const LayTile& half : Halves(game.data(), lay)) {
    if (IsHalfConnected(game, reach, half)) return kAllowed;
  }
  return Refusal{Rule::kTileNotConnected};
}

Money TerrainCost(const View& game, HexId hex) {
  const HexId partner = game.data().hexes[hex].partner;
  return game.FaceOn(hex).cost + (partner ? game.FaceOn(partner).cost : 0);
}

void PutTile(Context& game, CompanyId company, const LayTile& lay) {
  for (const LayTile& half : Halves(game.data(), lay)) {
    const StopMap stops = *MatchStops(game, half);
    HexState& hex = game.edit().board[half.hex];
    for (Station& station : hex.stations) station.stop = stops[station.stop];
    if (hex.tile) ++game.edit().tiles_left[hex.tile];
    --game.edit().tiles_left[half.tile];
    hex.tile = half.tile;
    hex.rotation = static_cast<std::uint8_t>(half.rotation);
    game.Emit(TileLaid{company, half.hex, half.tile, half.rotation});
  }
}

}  // namespace railhead
