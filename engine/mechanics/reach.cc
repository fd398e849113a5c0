#include "engine/mechanics/reach.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/track_walk.h"

namespace railhead {
namespace {

// A plain flood fill would turn round in a loop and come back over the same track, and listing
// paths takes exponential time. So this is Edmonds' search for alternating paths, which is exact
// and nearly linear. The two sides of an edge crossing are a matched pair of vertices, and segments
// are the unmatched edges. All stations together are the root. A vertex is "outer" if a legal path
// can go on from it. A stop can be left by any track, so it is one with the vertex that found it.
class Search {
 public:
  Search(const View& game, CompanyId company, std::span<const CompanyId> allies,
         IdArray<HexId, std::uint32_t, kMaxHexes>& reached)
      : game_(game),
        board_(game),
        company_(company),
        gauges_(GaugesOf(game, company)),
        allies_(allies),
        reached_(reached) {}

  void Run() {
    vertices_[kRoot] = {.outer = true, .blossom = kRoot};
    const StationList stations = StationsOf(game_, company_);
    for (const StopRef city : stations) Mark(city.hex, TrackEnd::Stop(city.stop));
    for (const StopRef city : stations) Expand(kRoot, city.hex, TrackEnd::Stop(city.stop));
    while (queued_ > 0) {
      const int vertex = queue_[--queued_];
      Expand(vertex, HexId(vertices_[vertex].hex), vertices_[vertex].end());
    }
  }

 private:
  static constexpr int kRoot = 0;
  static constexpr int kCapacity = 2 + kMaxHexes * TrackEnd::kPorts;

  // No member initialisers: the arrays of these are large, and mostly stay untouched.
  struct Vertex {
    std::uint8_t hex;
    std::uint8_t end_code;
    bool outer;
    std::uint16_t parent;   // of an inner vertex
    std::uint16_t blossom;  // leads to the base of its blossom

    TrackEnd end() const { return TrackEnd::FromCode(end_code); }
  };

  static constexpr int Mate(int vertex) { return vertex ^ 1; }
  static constexpr std::uint32_t Bit(TrackEnd end) { return 1U << end.code(); }

  void Mark(HexId hex, TrackEnd end) { reached_.values[hex.index()] |= Bit(end); }

  void Expand(int vertex, HexId hex, TrackEnd end) {
    const HexTrack track = board_[hex];
    Expand(vertex, hex, track, track.SegmentsAt(end), end);
  }

  void Expand(int vertex, HexId hex, const HexTrack track, unsigned segments, TrackEnd end) {
    for (unsigned rest = segments; rest != 0; rest &= rest - 1) {
      const int segment = std::countr_zero(rest);
      const Gauge gauge = track.GaugeOf(segment) & gauges_;
      if (gauge == Gauge::kNone) continue;
      const TrackEnd far = track.FarEnd(segment, end);
      if ((known_[hex.index()] & Bit(far)) != 0) {
        const int other = vertex_at_[hex.index()][far.code()];
        if (vertices_[other].outer) Meet(vertex, other);
      } else if (far.is_stop()) {
        VisitStop(vertex, hex, track, segment, far);
      } else {
        Cross(vertex, hex, far, gauge);
      }
    }
  }

  void Cross(int vertex, HexId hex, TrackEnd port, Gauge gauge) {
    const BoardTrack::Crossing next = board_.Cross(hex, port);
    Mark(next.hex, next.port);
    if (!Fits(gauge, board_[next.hex].GaugeAt(next.port))) return;
    vertices_[Add(hex, port)].parent = static_cast<std::uint16_t>(vertex);
    MakeOuter(Add(next.hex, next.port));
  }

  void VisitStop(int vertex, HexId hex, const HexTrack track, int way_in, TrackEnd stop) {
    // Marked but not known: a station, or a stop that blocks.
    if ((reached_[hex] & Bit(stop)) != 0) return;
    Mark(hex, stop);
    const auto is_blocked = [&](CompanyId id) { return Blocks(game_, id, {hex, stop.stop()}); };
    const bool may_block =
        track.face().stops[stop.stop()].ends_route || !game_.hex(hex).stations.empty();
    if (may_block && is_blocked(company_) && std::ranges::all_of(allies_, is_blocked)) return;
    Know(hex, stop, vertex);
    Expand(vertex, hex, track, track.SegmentsAt(stop) & ~(1U << way_in), stop);
  }

  void Know(HexId hex, TrackEnd end, int vertex) {
    known_[hex.index()] |= Bit(end);
    vertex_at_[hex.index()][end.code()] = static_cast<std::uint16_t>(vertex);
  }

  int Add(HexId hex, TrackEnd end) {
    const auto vertex = static_cast<std::uint16_t>(count_++);
    vertices_[vertex] = {static_cast<std::uint8_t>(hex.index()),
                         static_cast<std::uint8_t>(end.code()), false, kRoot, vertex};
    Know(hex, end, vertex);
    return vertex;
  }

  void MakeOuter(int vertex) {
    vertices_[vertex].outer = true;
    Mark(HexId(vertices_[vertex].hex), vertices_[vertex].end());
    queue_[queued_++] = static_cast<std::uint16_t>(vertex);
  }

  int Base(int vertex) {
    while (vertices_[vertex].blossom != vertex) {
      vertex = vertices_[vertex].blossom = vertices_[vertices_[vertex].blossom].blossom;
    }
    return vertex;
  }

  // Two outer vertices close a loop, which can be run either way round.
  void Meet(int vertex, int other) {
    int a = Base(vertex);
    int b = Base(other);
    while (a != b) {
      if (a < b) std::swap(a, b);  // an ancestor always has the lower number
      const int inner = Mate(a);
      const auto above = static_cast<std::uint16_t>(Base(vertices_[inner].parent));
      MakeOuter(inner);
      vertices_[a].blossom = vertices_[inner].blossom = above;
      a = above;
    }
  }

  View game_;
  BoardTrack board_;
  CompanyId company_;
  Gauge gauges_;
  std::span<const CompanyId> allies_;
  IdArray<HexId, std::uint32_t, kMaxHexes>& reached_;
  std::array<std::uint32_t, kMaxHexes> known_{};  // the ends that have an entry in vertex_at_
  std::array<std::array<std::uint16_t, TrackEnd::kCount>, kMaxHexes> vertex_at_;
  std::array<Vertex, kCapacity> vertices_;
  std::array<std::uint16_t, kCapacity> queue_;
  int count_ = 2;
  int queued_ = 0;
};

template <typename Accepts>
bool HasLegTo(const View& game, CompanyId company, Accepts accepts) {
  LegWalker walker(game, GaugesOf(game, company));
  for (const StopRef city : StationsOf(game, company)) {
    if (!walker.ForEachLeg(city, [&](const Leg& leg) { return !accepts(game.StopAt(leg.to)); }))
      return true;
  }
  return false;
}

}  // namespace

Reach::Reach(const View& game, CompanyId company, std::span<const CompanyId> allies) {
  Search(game, company, allies, ends_).Run();
}

HexList Reach::Hexes(const TitleData& data) const {
  // Without a branch, which could not be predicted.
  std::array<HexId, kMaxHexes> touched;
  int count = 0;
  for (int hex = 0, end = data.hexes.size(); hex < end; ++hex) {
    touched[count] = HexId(hex);
    count += ends_.values[hex] != 0 ? 1 : 0;
  }
  HexList hexes;
  for (const HexId hex : std::span(touched).first(count)) hexes.push_back(hex);
  return hexes;
}

bool ReachesAnotherStop(const View& game, CompanyId company) {
  return HasLegTo(game, company, [](const StopSpec& /*any*/) { return true; });
}

bool HasRoute(const View& game, CompanyId company) {
  return HasLegTo(game, company, [](const StopSpec& stop) { return stop.makes_route; });
}

}  // namespace railhead
