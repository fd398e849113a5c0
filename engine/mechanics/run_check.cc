#include "engine/mechanics/run_check.h"

#include <algorithm>
#include <bitset>
#include <numeric>

#include "engine/mechanics/route_revenue.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/stop_value.h"
#include "engine/mechanics/track_walk.h"

namespace railhead {
namespace {

using Pieces = std::bitset<kTrackPieces>;

// Follows the route's track, and notes its stops and the pieces that it uses.
Verdict Trace(const View& game, const Route& route, std::vector<StopRef>& stops, Pieces& used) {
  const TitleData& data = game.data();
  HexId hex = route.start.hex;
  if (!data.hexes.Contains(hex) || route.start.stop < 0 ||
      route.start.stop >= game.FaceOn(hex).stops.size()) {
    return Refusal{Rule::kRouteBroken};
  }
  stops.push_back(route.start);
  TrackEnd end = TrackEnd::Stop(route.start.stop);
  for (const SegmentRef step : route.track) {
    const auto& segments = game.FaceOn(hex).segments;
    if (step.hex != hex || step.segment < 0 || step.segment >= segments.size()) {
      return Refusal{Rule::kRouteBroken};
    }
    const Segment segment = segments[step.segment].Rotated(game.hex(hex).rotation);
    if (!segment.Touches(end)) return Refusal{Rule::kRouteBroken};
    const TrackEnd far = segment.Other(end);
    std::optional<int> own;
    if (!far.is_stop()) own = CrossingPiece(data, hex, far);
    if (far.is_stop() && end.is_stop()) own = InnerPiece(step);
    for (const std::optional<int> piece : {own, MergedPiece(game, step)}) {
      if (!piece) continue;
      if (used.test(*piece)) return Refusal{Rule::kTrackReused};
      used.set(*piece);
    }
    if (far.is_stop()) {
      stops.push_back({hex, far.stop()});
      end = far;
    } else {
      hex = data.hexes[hex].neighbours[far.edge()];
      end = far.Across();
    }
  }
  if (!end.is_stop()) return Refusal{Rule::kRouteBroken};
  return kAllowed;
}

// For track that Trace has found unbroken.
Verdict CheckGauges(const View& game, const Route& route) {
  const TrainData& train = game.data().trains[route.train];
  int length = 0;
  // Two segments in a row lie in one hex only where a stop joins them.
  for (std::size_t first = 0, end = 1; first < route.track.size(); first = end++) {
    Gauge gauge = GaugeOf(game, route.track[first]);
    for (; end < route.track.size() && route.track[end].hex != route.track[end - 1].hex; ++end) {
      gauge = gauge & GaugeOf(game, route.track[end]);
    }
    if (gauge == Gauge::kNone) return Refusal{Rule::kGaugeChange};
    const std::optional<int> leg = LegLength(train, gauge, static_cast<int>(end - first) - 1);
    if (!leg) return Refusal{Rule::kWrongGauge};
    length += *leg;
  }
  if (train.hex_edges > 0 && length > train.hex_edges) {
    return Refusal{Rule::kRouteTooFar, train.hex_edges, length};
  }
  return kAllowed;
}

Verdict CheckStops(const View& game, CompanyId company, TrainId train,
                   const std::vector<StopRef>& stops) {
  const auto makes_route = [&](StopRef stop) { return game.StopAt(stop).makes_route; };
  if (std::count_if(stops.begin(), stops.end(), makes_route) < 2)
    return Refusal{Rule::kRouteTooShort};
  int counted = 0;
  bool has_station = false;
  for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
    if (std::find(stops.begin(), stop, *stop) != stop) return Refusal{Rule::kStopRevisited};
    const bool passes_through = stop != stops.begin() && stop + 1 != stops.end();
    if (passes_through && Blocks(game, company, *stop)) return Refusal{Rule::kRouteBlocked};
    const auto same_area = [&](StopRef other) {
      return AreaOf(game, other) == AreaOf(game, *stop);
    };
    if (game.data().route_rules.one_stop_per_hex && std::any_of(stops.begin(), stop, same_area))
      return Refusal{Rule::kStopRevisited};
    if (MustCount(game.data(), train, game.StopAt(*stop).kind)) ++counted;
    has_station = has_station || HasStationAt(game, company, *stop);
  }
  if (!has_station) return Refusal{Rule::kRouteWithoutStation};
  const int reach = game.data().trains[train].reach;
  if (counted > reach) return Refusal{Rule::kRouteTooLong, reach, counted};
  return kAllowed;
}

}  // namespace

Verdict CheckRun(const View& game, CompanyId company, const RunTrains& run,
                 std::vector<Money>& revenues) {
  TrainCounts idle = game.company(company).trains;
  Pieces taken;
  std::vector<StopRef> stops;
  stops.reserve(16);
  for (const Route& route : run.routes) {
    if (!game.data().trains.Contains(route.train) || idle[route.train] == 0) {
      return Refusal{Rule::kTrainNotOwned};
    }
    --idle[route.train];
    stops.clear();
    Pieces used;
    if (const Verdict refused = Trace(game, route, stops, used)) return refused;
    if (const Verdict refused = CheckStops(game, company, route.train, stops)) return refused;
    if (const Verdict refused = CheckGauges(game, route)) return refused;
    if ((taken & used).any()) return Refusal{Rule::kTrackShared};
    taken |= used;

    const std::optional<Money> earned = RouteRevenue(game, company, route.train, stops);
    if (!earned) return Refusal{Rule::kRouteWithoutStation};
    const Money revenue = *earned;
    if (route.revenue && *route.revenue != revenue) {
      return Refusal{Rule::kRevenueClaim, revenue, *route.revenue};
    }
    revenues.push_back(revenue);
  }
  return kAllowed;
}

Verdict CheckRunIsBest(const View& game, CompanyId company, const RunTrains& run, Money best) {
  std::vector<Money> revenues;
  if (const Verdict refused = CheckRun(game, company, run, revenues)) return refused;
  const Money total = std::accumulate(revenues.begin(), revenues.end(), 0);
  if (total < best) return Refusal{Rule::kBestRun, best, total};
  return kAllowed;
}

std::vector<StopRef> RouteStops(const View& game, const Route& route) {
  std::vector<StopRef> stops;
  Pieces used;
  Trace(game, route, stops, used);
  return stops;
}

}  // namespace railhead
