#pragma once

// Following track across the board. Ends of track are given as they lie on the map, rotated.

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/view.h"

namespace railhead {

// What two routes cannot share is a lane across an edge, a segment between two stops of a hex, or
// the stretch where segments merge before a stop.
inline constexpr int kPiecesPerHex = TrackEnd::kPorts / 2 + kMaxSegmentsPerHex;
inline constexpr int kTrackPieces = kMaxHexes * kPiecesPerHex;

// The same number from either side. The hex must have a neighbour there.
inline int CrossingPiece(const TitleData& data, HexId hex, TrackEnd port) {
  if (port.edge() < kEdges / 2) return hex.index() * kPiecesPerHex + port.code();
  return data.hexes[hex].neighbours[port.edge()].index() * kPiecesPerHex + port.Across().code();
}

inline int InnerPiece(SegmentRef segment) {
  return segment.hex.index() * kPiecesPerHex + TrackEnd::kPorts / 2 + segment.segment;
}

// Nothing for a segment that merges with no other.
inline std::optional<int> MergedPiece(const View& game, SegmentRef segment) {
  const unsigned merging = game.FaceOn(segment.hex).merging;
  if (((merging >> segment.segment) & 1U) == 0) return std::nullopt;
  return InnerPiece({segment.hex, std::countr_zero(merging)});
}

// The kinds of track that a company builds on and runs over.
inline Gauge GaugesOf(const View& game, CompanyId company) {
  return game.KindOf(company) == CompanyKind::kMunicipal ? Gauge::kDotted : Gauge::kDual;
}

inline Gauge GaugeOf(const View& game, SegmentRef segment) {
  return game.FaceOn(segment.hex).segments[segment.segment].gauge;
}

// What a leg uses up of a train's range in hex edges. Nothing if the train cannot run on it.
inline std::optional<int> LegLength(const TrainSpec& train, Gauge gauge, int hex_edges) {
  if (Fits(train.gauge, gauge)) return hex_edges;
  return train.hex_edges > 0 ? std::optional(2 * hex_edges) : std::nullopt;
}

// Calls visit(segment, far_end) for each segment of the hex that touches the end.
template <typename Visit>
void ForEachSegmentFrom(const View& game, HexId hex, TrackEnd end, Visit visit) {
  const Face& face = game.FaceOn(hex);
  const int rotation = game.hex(hex).rotation;
  const TrackEnd printed = end.Rotated(kEdges - rotation);
  for (unsigned rest = face.segments_at[printed.code()]; rest != 0; rest &= rest - 1) {
    const int segment = std::countr_zero(rest);
    visit(segment, face.segments[segment].Other(printed).Rotated(rotation));
  }
}

// One way from a stop to the next.
struct Leg {
  StopRef to;
  std::span<const SegmentRef> segments;
  std::span<const int> pieces;
  Gauge gauge;  // what all of its track has in common
};

// Lists the legs that leave a stop, on track of the given kinds.
class LegWalker {
 public:
  LegWalker(const View& game, Gauge gauges) : game_(game), gauges_(gauges) {
    segments_.reserve(16);
    pieces_.reserve(16);
  }

  // Calls visit(leg), which must not use this walker, until it returns false. Returns whether the
  // walk ran to its end. Legs back to the same stop are left out.
  template <typename Visit>
  bool ForEachLeg(StopRef from, Visit visit) {
    from_ = from;
    return Follow(from.hex, TrackEnd::Stop(from.stop), gauges_, visit);
  }

 private:
  template <typename Visit>
  bool Follow(HexId hex, TrackEnd end, Gauge so_far, Visit& visit) {
    bool going = true;
    ForEachSegmentFrom(game_, hex, end, [&](int segment, TrackEnd far) {
      const Gauge gauge = so_far & GaugeOf(game_, {hex, segment});
      if (!going || gauge == Gauge::kNone) return;
      const std::optional<int> merged = MergedPiece(game_, {hex, segment});
      if (merged) pieces_.push_back(*merged);
      segments_.push_back({hex, segment});
      going =
          far.is_stop() ? Arrive({hex, far.stop()}, gauge, visit) : Cross(hex, far, gauge, visit);
      if (merged) pieces_.pop_back();
      segments_.pop_back();
    });
    return going;
  }

  template <typename Visit>
  bool Arrive(StopRef stop, Gauge gauge, Visit& visit) {
    if (stop == from_) return true;
    const int inner = InnerPiece(segments_.back());
    return visit(
        Leg{stop, segments_, pieces_.empty() ? std::span<const int>(&inner, 1) : pieces_, gauge});
  }

  template <typename Visit>
  bool Cross(HexId hex, TrackEnd port, Gauge gauge, Visit& visit) {
    const int piece = CrossingPiece(game_.data(), hex, port);
    if (std::find(pieces_.begin(), pieces_.end(), piece) != pieces_.end()) return true;
    pieces_.push_back(piece);
    const bool going =
        Follow(game_.data().hexes[hex].neighbours[port.edge()], port.Across(), gauge, visit);
    pieces_.pop_back();
    return going;
  }

  View game_;
  Gauge gauges_;
  StopRef from_;
  std::vector<SegmentRef> segments_;
  std::vector<int> pieces_;
};

}  // namespace railhead
