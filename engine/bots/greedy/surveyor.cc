#include "engine/bots/greedy/surveyor.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/stations.h"

namespace railhead::greedy {
namespace {

constexpr double kBuildBonus = 8;

}  // namespace

Surveyor::Surveyor(const View& game, CompanyId company, const RunTrains& run)
    : game_(game),
      company_(company),
      reach_(game_, company_),
      prospects_(game_, company_, reach_),
      future_(std::clamp((RoundsLeft(game_) - 1) / 4, 0.1, 0.8)) {
  for (const Route& route : run.routes) {
    const std::vector<StopRef> stops = RouteStops(game_, route);
    for (const StopRef stop : stops) ++visits_[stop.hex];
    is_base_[stops.front().hex] = is_base_[stops.back().hex] = true;
  }
  if (game_.KindOf(company_) == CompanyKind::kLine && !run.routes.empty()) return;
  for (const StopRef city : StationsOf(game_, company_)) is_base_[city.hex] = true;
}

double Surveyor::Promise(const LayTile& lay) {
  const HexData& place = game_.data().hexes[lay.hex];
  const TileId partner = game_.data().tiles[lay.tile].partner;
  double promise = PromiseOn(lay);
  if (place.partner && partner) promise += PromiseOn({place.partner, partner, lay.rotation});
  const bool earns_bonus = place.bonus != BuildBonus::kNone && !game_.hex(lay.hex).tile;
  return promise + (earns_bonus ? kBuildBonus : 0);
}

bool Surveyor::Arrives(HexId hex, int edge, Gauge gauge) const {
  const HexId outside = game_.data().hexes[hex].neighbours[edge];
  return reach_.Enters(hex, edge) && Fits(gauge, game_.GaugeAt(outside, OppositeEdge(edge)));
}

bool Surveyor::Leaves(HexId hex, int edge) const {
  const HexId outside = game_.data().hexes[hex].neighbours[edge];
  return outside && reach_.Enters(outside, OppositeEdge(edge));
}

// A bit for each stop of the new tile that the company would reach.
unsigned Surveyor::StopsReached(const LayTile& lay, const Face& face) const {
  unsigned reached = 0;
  for (const Segment printed : face.segments) {
    const auto [a, b, gauge] = printed.Rotated(lay.rotation);
    if (a.is_stop() == b.is_stop() || !Fits(gauge, Gauge::kDual)) continue;
    const int edge = (a.is_stop() ? b : a).edge();
    if (Arrives(lay.hex, edge, gauge) || Leaves(lay.hex, edge))
      reached |= 1U << (a.is_stop() ? a : b).stop();
  }
  const bool is_home = reached == 0 && HasStationIn(game_, company_, lay.hex);
  return is_home ? ~0U : reached;
}

double Surveyor::GainAtStops(HexId hex, const Face& face, unsigned reached) const {
  Money before = 0;
  for (int stop = 0; stop < game_.FaceOn(hex).stops.size(); ++stop) {
    if (reach_.Reaches({hex, stop}))
      before = std::max(before, game_.Revenue(game_.StopAt({hex, stop})));
  }
  double gain = 0;
  for (int stop = 0; stop < face.stops.size(); ++stop) {
    if (((reached >> stop) & 1U) == 0) continue;
    const double worth = prospects_.WorthOf(hex, face.stops[stop]);
    const double rise = worth > 0 ? game_.Revenue(face.stops[stop]) - before : 0;
    gain = std::max(gain, before == 0 ? worth : rise * std::max(0.4, 1.0 * visits_[hex]));
  }
  return gain;
}

double Surveyor::PromiseOn(const LayTile& lay) {
  const HexId hex = lay.hex;
  const Face& face = game_.data().tiles[lay.tile].face;
  const unsigned reached = StopsReached(lay, face);
  const bool has_station = HasStationIn(game_, company_, hex);
  const auto leads_on = [&](TrackEnd from, Gauge gauge) {
    if (!from.is_stop()) return Arrives(hex, from.edge(), gauge);
    const StopSpec& stop = face.stops[from.stop()];
    const bool is_open = stop.slots == 0 || game_.hex(hex).stations.size() < stop.slots;
    return ((reached >> from.stop()) & 1U) != 0 && (has_station || (is_open && !stop.ends_route));
  };
  double best = 0;
  double all = 0;
  for (const Segment printed : face.segments) {
    const auto [a, b, gauge] = printed.Rotated(lay.rotation);
    if (!Fits(gauge, Gauge::kDual)) continue;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
      if (to.is_stop() || Leaves(hex, to.edge()) || !leads_on(from, gauge)) continue;
      if (from.is_stop() && Arrives(hex, to.edge(), gauge) && !has_station) continue;
      const double beyond = prospects_.Beyond(hex, to.edge(), gauge);
      best = std::max(best, beyond);
      all += beyond;
    }
  }
  const double gain = GainAtStops(hex, face, reached);
  const double focus = Focus(hex);
  return gain * (visits_[hex] > 0 ? 1 : focus) + focus * future_ * (0.75 * best + 0.25 * all);
}

// Track counts most where the trains start and end.
double Surveyor::Focus(HexId hex) const {
  if (is_base_[hex]) return 1;
  double focus = visits_[hex] > 0 ? 0.7 : 0.55;
  for (int edge = 0; edge < kEdges; ++edge) {
    if (!reach_.Enters(hex, edge)) continue;
    const HexId from = game_.data().hexes[hex].neighbours[edge];
    if (is_base_[from]) return 1;
    if (game_.FaceOn(from).stops.empty()) focus = 0.85;
  }
  return focus;
}

}  // namespace railhead::greedy
