#include "engine/mechanics/tiles.h"

#include <algorithm>
#include <array>
#include <bit>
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

// A bit for each segment that touches the stop, or the edge in any lane.
unsigned SegmentsAt(const Face& face, TrackEnd end) {
  if (end.is_stop()) return face.segments_at[end.code()];
  unsigned segments = 0;
  for (int lane = 0; lane < kLanes; ++lane)
    segments |= face.segments_at[TrackEnd::Edge(end.edge(), lane).code()];
  return segments;
}

Segment Renumbered(Segment segment, const StopMap& stops) {
  const auto renumber = [&](TrackEnd end) {
    return end.is_stop() ? TrackEnd::Stop(stops[end.stop()]) : end;
  };
  return {renumber(segment.a), renumber(segment.b), segment.gauge};
}

// It only marks where track may lead before the hex has its tile.
bool IsPlaceholder(const Face& old_face, TrackEnd end) {
  return end.is_stop() && old_face.stops[end.stop()].kind == StopKind::kOffboard;
}

bool MayAddStop(const View& game, HexId hex, TileId tile, const StopSpec& stop) {
  if (game.data().hexes[hex].TakesOwnColour()) return true;
  // A private's own tile may bring a town onto a bare hex.
  return stop.kind == StopKind::kTown &&
         (game.data().track_rules.tiles_add_towns || game.data().tiles[tile].needs_power);
}

// Cities may join, but no stop is lost.
bool KeepsStops(const View& game, HexId hex, TileId tile, const StopMap& stops) {
  const Face& old_face = game.FaceOn(hex);
  const Face& face = game.data().tiles[tile].face;
  std::array<int, kMaxStopsPerHex> joined{};
  std::array<int, kMaxStopsPerHex> slots{};
  for (int stop = 0; stop < old_face.stops.size(); ++stop) {
    if (IsPlaceholder(old_face, TrackEnd::Stop(stop))) continue;
    const StopSpec& kept = face.stops[stops[stop]];
    slots[stops[stop]] += old_face.stops[stop].slots;
    if (kept.kind != old_face.stops[stop].kind || kept.slots < slots[stops[stop]]) return false;
    ++joined[stops[stop]];
  }
  for (int stop = 0; stop < face.stops.size(); ++stop) {
    if (joined[stop] == 0 && !MayAddStop(game, hex, tile, face.stops[stop])) return false;
  }
  return true;
}

bool KeepsTrack(const View& game, const LayTile& lay, const StopMap& stops) {
  const Face& old_face = game.FaceOn(lay.hex);
  const Face& face = game.data().tiles[lay.tile].face;
  const int turn = (game.hex(lay.hex).rotation + kEdges - lay.rotation) % kEdges;
  return std::all_of(old_face.segments.begin(), old_face.segments.end(), [&](Segment old) {
    if (IsPlaceholder(old_face, old.a) || IsPlaceholder(old_face, old.b)) return true;
    const Segment wanted = Renumbered(old, stops).Rotated(turn);
    for (unsigned rest = SegmentsAt(face, wanted.a) & SegmentsAt(face, wanted.b); rest != 0;
         rest &= rest - 1) {
      const Segment segment = face.segments[std::countr_zero(rest)];
      if (SameTrack(segment, wanted) && (segment.gauge & old.gauge) == old.gauge) return true;
    }
    return false;
  });
}

// The first way in which the old stops go on in the new face, and that `accepts` agrees to.
template <typename Accepts>
std::optional<StopMap> FindStopMap(const View& game, HexId hex, TileId tile, Accepts accepts) {
  const int old_stops = game.FaceOn(hex).stops.size();
  const int new_stops = game.data().tiles[tile].face.stops.size();
  StopMap stops{};
  if (new_stops == 0) return old_stops == 0 && accepts(stops) ? std::optional(stops) : std::nullopt;
  while (!KeepsStops(game, hex, tile, stops) || !accepts(stops)) {
    int digit = old_stops - 1;
    for (; digit >= 0 && ++stops[digit] == new_stops; --digit) stops[digit] = 0;
    if (digit < 0) return std::nullopt;
  }
  return stops;
}

std::optional<StopMap> MatchStops(const View& game, const LayTile& lay) {
  return FindStopMap(game, lay.hex, lay.tile,
                     [&](const StopMap& stops) { return KeepsTrack(game, lay, stops); });
}

Verdict CheckColour(const View& game, HexId hex, Colour colour) {
  const Colour old = game.FaceOn(hex).colour;
  const TileId old_tile = game.hex(hex).tile;
  if (!old_tile && game.data().hexes[hex].TakesOwnColour()) {
    return colour == old ? kAllowed : Refusal{Rule::kTileColourOrder};
  }
  if (old >= Colour::kGray || (old_tile && game.data().tiles[old_tile].needs_power)) {
    return Refusal{Rule::kHexFixed};
  }
  if (static_cast<int>(colour) != static_cast<int>(old) + 1) return Refusal{Rule::kTileColourOrder};
  if (colour > game.phase().best_tile) return Refusal{Rule::kTileColourClosed};
  return kAllowed;
}

Verdict CheckHalfFits(const View& game, const LayTile& lay) {
  if (const Verdict refused = CheckTileChoice(game, lay.hex, lay.tile)) return refused;
  const TileData& tile = game.data().tiles[lay.tile];
  if (lay.rotation < 0 || lay.rotation >= kEdges || (tile.partner && lay.rotation != 0)) {
    return Refusal{Rule::kTileOrientation};
  }
  const unsigned exits = RotateEdges(tile.face.exits, lay.rotation);
  if ((ExitsOf(game, lay.hex) & ~exits) != 0) return Refusal{Rule::kTrackLost};
  if ((exits & ~game.data().hexes[lay.hex].open_edges) != 0) return Refusal{Rule::kTrackOffMap};
  if ((game.data().hexes[lay.hex].stubs & ~exits) != 0) return Refusal{Rule::kTileStub};
  if (!MatchStops(game, lay)) return Refusal{Rule::kTrackLost};
  return kAllowed;
}

bool IsHalfConnected(const View& game, const Reach& reach, const LayTile& lay) {
  const Connection rule = game.data().track_rules.connection;
  const Face& old_face = game.FaceOn(lay.hex);
  const Face& face = game.data().tiles[lay.tile].face;
  // The tile fits, so with at most one stop there is only one way to keep the old ones.
  const StopMap stops = face.stops.size() <= 1 ? StopMap{} : *MatchStops(game, lay);
  unsigned reached_stops = 0;
  for (int stop = 0; stop < old_face.stops.size(); ++stop) {
    if (!reach.Reaches({lay.hex, stop}) || IsPlaceholder(old_face, TrackEnd::Stop(stop))) continue;
    const StopSpec& old = old_face.stops[stop];
    const bool gains = game.Revenue(face.stops[stops[stop]]) > game.Revenue(old);
    if (rule == Connection::kAnyTrack ||
        (rule == Connection::kNewTrackOrCity ? old.kind == StopKind::kCity : gains))
      return true;
    reached_stops |= 1U << stops[stop];
  }
  const auto is_reached = [&](TrackEnd end, Gauge gauge) {
    if (end.is_stop()) return ((reached_stops >> end.stop()) & 1U) != 0;
    const HexId outside = game.data().hexes[lay.hex].neighbours[end.edge()];
    return reach.Enters(lay.hex, end.edge()) &&
           Fits(gauge, game.GaugeAt(outside, OppositeEdge(end.edge())));
  };
  const auto is_new = [&](Segment segment) {
    return std::none_of(old_face.segments.begin(), old_face.segments.end(), [&](Segment old) {
      return old.gauge == segment.gauge &&
             SameTrack(segment, Renumbered(old, stops).Rotated(game.hex(lay.hex).rotation));
    });
  };
  return std::any_of(face.segments.begin(), face.segments.end(), [&](Segment printed) {
    const Segment segment = printed.Rotated(lay.rotation);
    return (is_reached(segment.a, segment.gauge) || is_reached(segment.b, segment.gauge)) &&
           (rule == Connection::kAnyTrack || is_new(segment));
  });
}

// A city's stations close up in the order that they had, and where cities join, city by city.
void MoveStations(HexState& hex, const StopMap& stops) {
  const HexState before = hex;
  for (Station& station : hex.stations) {
    const auto lies_ahead = [&](Station other) {
      return stops[other.stop] == stops[station.stop] &&
             (other.stop != station.stop ? other.stop < station.stop : other.slot < station.slot);
    };
    const auto slot = std::count_if(before.stations.begin(), before.stations.end(), lies_ahead);
    station = {station.company, stops[station.stop], static_cast<std::uint8_t>(slot)};
  }
}

}  // namespace

unsigned ExitsOf(const View& game, HexId hex) {
  return RotateEdges(game.FaceOn(hex).exits, game.hex(hex).rotation);
}

bool IsUpgrade(const View& game, HexId hex) { return game.FaceOn(hex).colour != Colour::kWhite; }

Verdict CheckTileChoice(const View& game, HexId hex, TileId tile) {
  const TileData& chosen = game.data().tiles[tile];
  if (const Verdict refused = CheckColour(game, hex, chosen.face.colour)) return refused;
  const int colour = static_cast<int>(chosen.face.colour);

  const HexData& place = game.data().hexes[hex];
  if (place.opening_phase && !game.HasReached(place.opening_phase))
    return Refusal{Rule::kHexLocked};
  const bool needs_label = ((place.labelled_colours >> colour) & 1U) != 0;
  if (needs_label ? !place.Takes(chosen.label) : !chosen.label.empty()) {
    return Refusal{Rule::kTileLabel};
  }
  if (!FindStopMap(game, hex, tile, [](const StopMap& /*any*/) { return true; }))
    return Refusal{Rule::kTileStops};

  if (game.state().tiles_left[tile] == 0) return Refusal{Rule::kTileSupply};
  return kAllowed;
}

Verdict CheckTileFits(const View& game, const LayTile& lay) {
  if (!game.data().hexes[lay.hex].partner) return CheckHalfFits(game, lay);
  for (const LayTile& half : Halves(game.data(), lay)) {
    if (const Verdict refused = CheckHalfFits(game, half)) return refused;
  }
  return kAllowed;
}

Verdict CheckTileConnected(const View& game, const Reach& reach, const LayTile& lay) {
  if (!game.data().hexes[lay.hex].partner)
    return IsHalfConnected(game, reach, lay) ? kAllowed : Refusal{Rule::kTileNotConnected};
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
    MoveStations(hex, stops);
    for (const CompanyId resident : game.data().hexes[half.hex].homes) {
      game.edit(resident).home_stop = stops[game.company(resident).home_stop];
    }
    if (hex.tile) ++game.edit().tiles_left[hex.tile];
    --game.edit().tiles_left[half.tile];
    hex.tile = half.tile;
    hex.rotation = static_cast<std::uint8_t>(half.rotation);
    game.Emit(TileLaid{company, half.hex, half.tile, half.rotation});
  }
}

void LiftTile(Context& game, HexId hex, Party to) {
  assert(game.hex(hex).stations.empty());
  const TileId tile = game.hex(hex).tile;
  if (!tile) return;
  if (to == kBox) {
    game.edit().boxed_tiles.push_back(tile);
  } else {
    ++game.edit().tiles_left[tile];
  }
  game.edit().board[hex] = {};
  game.Emit(TileRemoved{hex, tile, to});
}

}  // namespace railhead
