#pragma once

// Following track across the board. Ends of track are given as they lie on the map, rotated.

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/view.h"

namespace railhead {

// What two routes cannot share is a lane across an edge, a segment between two stops of a hex, or
// the stretch where segments merge before a stop.
inline constexpr int kPiecesPerHex = TrackEnd::kPorts / 2 + kMaxSegmentsPerHex;
inline constexpr int kTrackPieces = kMaxHexes * kPiecesPerHex;

// The same number from either side.
inline int CrossingPiece(HexId hex, TrackEnd port, HexId beyond, TrackEnd far_port) {
  const int near = hex.index() * kPiecesPerHex + port.code();
  const int far = beyond.index() * kPiecesPerHex + far_port.code();
  return port.code() < TrackEnd::kPorts / 2 ? near : far;
}

// The hex must have a neighbour there.
inline int CrossingPiece(const TitleData& data, HexId hex, TrackEnd port) {
  return CrossingPiece(hex, port, data.hexes[hex].neighbours[port.edge()], port.Across());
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

// The track of one hex, as it lies. Searches spend most of their time here, so it turns ends by
// table, without branches.
class HexTrack {
 public:
  HexTrack(const Face& face, int rotation) : face_(&face), rotation_(rotation) {}

  const Face& face() const { return *face_; }
  Gauge GaugeAt(TrackEnd port) const {
    return face_->gauges[Turned(port, kEdges - rotation_).edge()];
  }

  // A bit for each segment that touches the end.
  unsigned SegmentsAt(TrackEnd end) const {
    return face_->segments_at[Turned(end, kEdges - rotation_).code()];
  }
  Gauge GaugeOf(int segment) const { return face_->segments.begin()[segment].gauge; }
  // Of a segment that touches `end`.
  TrackEnd FarEnd(int segment, TrackEnd end) const {
    const Segment& ends = face_->segments.begin()[segment];
    return TrackEnd::FromCode(Turned(ends.a, rotation_).code() ^ Turned(ends.b, rotation_).code() ^
                              end.code());
  }

 private:
  static constexpr auto kTurned = [] {
    std::array<std::array<TrackEnd, 32>, kEdges + 1> turned{};
    for (int rotation = 0; rotation <= kEdges; ++rotation) {
      for (int code = 0; code < TrackEnd::kCount; ++code)
        turned[rotation][code] = TrackEnd::FromCode(code).Rotated(rotation);
    }
    return turned;
  }();

  static TrackEnd Turned(TrackEnd end, int rotation) { return kTurned[rotation][end.code()]; }

  const Face* face_;
  int rotation_;
};

// Reads the board's track without View's checks of each id. All track leads to a hex of the map.
class BoardTrack {
 public:
  // Where track leaves a hex, as the next hex sees it.
  struct Crossing {
    HexId hex;
    TrackEnd port;
  };

  explicit BoardTrack(const View& game)
      : board_(game.state().board.values.data()),
        hexes_(std::to_address(game.data().hexes.begin())),
        tiles_(std::to_address(game.data().tiles.begin())) {}

  HexTrack operator[](HexId hex) const {
    const HexState& state = board_[hex.index()];
    return {state.tile ? tiles_[state.tile.index()].face : hexes_[hex.index()].face,
            state.rotation};
  }

  Crossing Cross(HexId hex, TrackEnd port) const {
    const HexId beyond = hexes_[hex.index()].neighbours[port.edge()];
    assert(beyond);
    return {beyond, kAcross[port.code()]};
  }

 private:
  static constexpr auto kAcross = [] {
    std::array<TrackEnd, TrackEnd::kPorts> across{};
    for (int code = 0; code < TrackEnd::kPorts; ++code)
      across[code] = TrackEnd::FromCode(code).Across();
    return across;
  }();

  const HexState* board_;
  const HexData* hexes_;
  const TileData* tiles_;
};

// Calls visit(segment, far_end) for each segment of the hex that touches the end.
template <typename Visit>
void ForEachSegmentFrom(const View& game, HexId hex, TrackEnd end, Visit visit) {
  const HexTrack track(game.FaceOn(hex), game.hex(hex).rotation);
  for (unsigned rest = track.SegmentsAt(end); rest != 0; rest &= rest - 1) {
    const int segment = std::countr_zero(rest);
    visit(segment, track.FarEnd(segment, end));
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
  LegWalker(const View& game, Gauge gauges) : board_(game), gauges_(gauges) {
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
    const HexTrack track = board_[hex];
    const unsigned merging = track.face().merging;
    for (unsigned rest = track.SegmentsAt(end); rest != 0; rest &= rest - 1) {
      const int segment = std::countr_zero(rest);
      const Gauge gauge = so_far & track.GaugeOf(segment);
      if (gauge == Gauge::kNone) continue;
      const TrackEnd far = track.FarEnd(segment, end);
      const bool merges = ((merging >> segment) & 1U) != 0;
      if (merges) pieces_.push_back(InnerPiece({hex, std::countr_zero(merging)}));
      segments_.push_back({hex, segment});
      const bool going =
          far.is_stop() ? Arrive({hex, far.stop()}, gauge, visit) : Cross(hex, far, gauge, visit);
      if (merges) pieces_.pop_back();
      segments_.pop_back();
      if (!going) return false;
    }
    return true;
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
    const BoardTrack::Crossing next = board_.Cross(hex, port);
    if (board_[next.hex].SegmentsAt(next.port) == 0) return true;
    const int piece = CrossingPiece(hex, port, next.hex, next.port);
    for (const int used : pieces_) {
      if (used == piece) return true;
    }
    pieces_.push_back(piece);
    const bool going = Follow(next.hex, next.port, gauge, visit);
    pieces_.pop_back();
    return going;
  }

  BoardTrack board_;
  Gauge gauges_;
  StopRef from_;
  std::vector<SegmentRef> segments_;
  std::vector<int> pieces_;
};

}  // namespace railhead
