#pragma once

#include <array>
#include <cstdint>

#include "engine/base/fixed_vector.h"
#include "engine/model/spec.h"

namespace railhead {

inline constexpr int kEdges = 6;
inline constexpr int kLanes = 3;  // 0 is the only track at an edge; 1 and 2 lie side by side

constexpr int OppositeEdge(int edge) { return (edge + kEdges / 2) % kEdges; }
constexpr int OppositeLane(int lane) { return lane == 0 ? 0 : kLanes - lane; }

// One end of a segment of track: a lane of an edge, or a stop.
class TrackEnd {
 public:
  static constexpr int kPorts = kEdges * kLanes;
  static constexpr int kCount = kPorts + kMaxStopsPerHex;

  constexpr TrackEnd() = default;
  static constexpr TrackEnd Edge(int edge, int lane = 0) { return TrackEnd(edge * kLanes + lane); }
  static constexpr TrackEnd Stop(int stop) { return TrackEnd(kPorts + stop); }
  static constexpr TrackEnd FromCode(int code) { return TrackEnd(code); }

  constexpr bool is_stop() const { return code_ >= kPorts; }
  constexpr int stop() const { return code_ - kPorts; }
  constexpr int edge() const { return code_ / kLanes; }
  constexpr int lane() const { return code_ % kLanes; }
  constexpr int code() const { return code_; }  // below kCount

  // Clockwise, by 0 to 6 edges.
  constexpr TrackEnd Rotated(int rotation) const {
    if (is_stop()) return *this;
    const int turned = code_ + rotation * kLanes;
    return TrackEnd(turned >= kPorts ? turned - kPorts : turned);
  }
  // The same place as the neighbouring hex sees it.
  constexpr TrackEnd Across() const { return Edge(OppositeEdge(edge()), OppositeLane(lane())); }

  constexpr bool operator==(const TrackEnd&) const = default;

 private:
  constexpr explicit TrackEnd(int code) : code_(static_cast<std::uint8_t>(code)) {}

  std::uint8_t code_ = 0;
};

struct Segment {
  TrackEnd a;
  TrackEnd b;
  Gauge gauge = Gauge::kStandard;

  constexpr bool Touches(TrackEnd end) const { return a == end || b == end; }
  constexpr TrackEnd Other(TrackEnd end) const { return a == end ? b : a; }
  constexpr Segment Rotated(int rotation) const {
    return {a.Rotated(rotation), b.Rotated(rotation), gauge};
  }
};

// A tile or a printed hex, unrotated.
struct Face {
  Colour colour = Colour::kWhite;
  FixedVector<Segment, kMaxSegmentsPerHex> segments;
  std::array<std::uint8_t, TrackEnd::kCount> segments_at{};  // a bit for each segment, by end code
  std::uint8_t merging = 0;  // a bit for each segment that shares its last stretch
  std::uint8_t exits = 0;    // a bit for each edge with track
  FixedVector<StopSpec, kMaxStopsPerHex> stops;
  std::array<Gauge, kEdges> gauges{};  // of all track at each edge
  Terrain terrain = Terrain::kPlain;
  Money cost = 0;
};

constexpr unsigned RotateEdges(unsigned edges, int rotation) {
  return ((edges << rotation) | (edges >> (kEdges - rotation))) & 0x3FU;
}

}  // namespace railhead
