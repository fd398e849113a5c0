#include "engine/bots/greedy/prospects.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/track_walk.h"

namespace railhead::greedy {
namespace {

constexpr double kBareCity = 20;
constexpr double kBareTown = 10;
constexpr double kLabelPromise = 15;  // a labelled city has the best upgrades
constexpr double kPartnerPromise = 30;
constexpr double kSecondWayIn = 0.35;  // to a stop that the company already reaches

bool HasEdge(unsigned edges, int edge) { return ((edges >> edge) & 1U) != 0; }

// Minors of one owner can merge once they are joined.
bool HoldsPartner(const View& game, CompanyId company, HexId hex) {
  if (game.KindOf(company) != CompanyKind::kMinor) return false;
  const Seat owner = game.company(company).president;
  return std::ranges::any_of(game.hex(hex).stations, [&](Station station) {
    return station.company != company && game.KindOf(station.company) == CompanyKind::kMinor &&
           game.HasPrice(station.company) && game.company(station.company).president == owner;
  });
}

}  // namespace

Prospects::Prospects(const View& game, CompanyId company, const Reach& reach)
    : game_(game),
      company_(company),
      reach_(reach),
      cost_of_cash_(CostOfCash(game, company)),
      onward_(game.KindOf(company) == CompanyKind::kLine ? 0.85 : 0.55),
      depth_(game.KindOf(company) == CompanyKind::kLine ? kDepth : kDepth - 1) {}

double Prospects::WorthOf(HexId hex, const StopSpec& stop) const {
  const RouteRules& rules = game_.data().route_rules;
  const double revenue = 0.7 * game_.Revenue(stop) + 0.3 * stop.revenue.back();
  if (stop.kind == StopKind::kOffboard) return revenue;
  if (stop.kind == StopKind::kTown)
    return std::max(revenue, kBareTown) * (rules.towns_are_free ? 1 : 0.5);
  if (rules.cities_pay_own_stations_only && !HasStationIn(game_, company_, hex)) {
    const bool has_room = game_.hex(hex).stations.size() < stop.slots;
    return has_room && game_.company(company_).tokens_left > 0 ? std::max(revenue, kBareCity) : 0;
  }
  return std::max(revenue, kBareCity) + (game_.data().hexes[hex].label.empty() ? 0 : kLabelPromise);
}

double Prospects::Beyond(HexId hex, int edge, Gauge gauge) {
  const HexId next = game_.data().hexes[hex].neighbours[edge];
  if (!next) return 0;
  const Gauge there = game_.GaugeAt(next, OppositeEdge(edge));
  if (there != Gauge::kNone && !Fits(gauge, there)) return 0;
  // Most trains count narrow track double.
  return Leave(hex, edge, depth_) * (gauge == Gauge::kNarrow ? 0.7 : 1);
}

double Prospects::AsHome(StopRef city) {
  std::array<double, kEdges> ways{};
  const unsigned open = game_.data().hexes[city.hex].open_edges;
  for (int edge = 0; edge < kEdges; ++edge) {
    if (HasEdge(open, edge)) ways[edge] = Readiness(city.hex) * Beyond(city.hex, edge);
  }
  for (const Segment printed : game_.FaceOn(city.hex).segments) {
    const Segment segment = printed.Rotated(game_.hex(city.hex).rotation);
    if (!segment.Touches(TrackEnd::Stop(city.stop))) continue;
    const TrackEnd far = segment.Other(TrackEnd::Stop(city.stop));
    if (!far.is_stop()) ways[far.edge()] = Beyond(city.hex, far.edge(), segment.gauge);
  }
  std::ranges::sort(ways, std::greater());
  return WorthOf(city.hex, game_.StopAt(city)) + ways[0] + 0.5 * ways[1] -
         cost_of_cash_ * game_.FaceOn(city.hex).cost;
}

double Prospects::Leave(HexId hex, int edge, int depth) {
  const HexId next = game_.data().hexes[hex].neighbours[edge];
  if (!next || depth == 0) return 0;
  const int entry = OppositeEdge(edge);
  float& known = known_[next.index()][entry][depth - 1];
  if (known == 0) {
    const bool has_track = game_.GaugeAt(next, entry) != Gauge::kNone;
    const double worth =
        has_track ? AlongTrack(next, entry, depth - 1) : WithNewTile(next, entry, depth - 1);
    known = static_cast<float>(1 + std::max(worth, 0.0));
  }
  return known - 1;
}

double Prospects::AlongTrack(HexId hex, int edge, int depth) {
  double best = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    ForEachSegmentFrom(game_, hex, TrackEnd::Edge(edge, lane), [&](int segment, TrackEnd far) {
      if (!Fits(GaugeOf(game_, {hex, segment}), Gauge::kDual)) return;
      best = std::max(best, far.is_stop() ? ThroughStop({hex, far.stop()}, edge, depth)
                                          : 0.95 * Leave(hex, far.edge(), depth));
    });
  }
  return best;
}

double Prospects::ThroughStop(StopRef stop, int entry, int depth) {
  double worth = WorthOf(stop.hex, game_.StopAt(stop));
  if (reach_.Reaches(stop)) return kSecondWayIn * worth;
  if (HoldsPartner(game_, company_, stop.hex)) worth += kPartnerPromise;
  if (Blocks(game_, company_, stop)) return worth;
  double onward = 0;
  ForEachSegmentFrom(game_, stop.hex, TrackEnd::Stop(stop.stop), [&](int segment, TrackEnd far) {
    if (!Fits(GaugeOf(game_, {stop.hex, segment}), Gauge::kDual)) return;
    if (far.is_stop()) {
      onward = std::max(onward, WorthOf(stop.hex, game_.StopAt({stop.hex, far.stop()})));
    } else if (far.edge() != entry) {
      onward = std::max(onward, Leave(stop.hex, far.edge(), depth));
    }
  });
  return worth + onward_ * onward;
}

double Prospects::WithNewTile(HexId hex, int edge, int depth) {
  const Site& site = SiteOf(hex);
  if (!HasEdge(site.edges, edge)) return 0;
  double onward = 0;
  for (int exit = 0; depth > 0 && site.onward > 0 && exit < kEdges; ++exit) {
    if (exit != edge && HasEdge(site.edges, exit))
      onward = std::max(onward, Leave(hex, exit, depth));
  }
  return site.readiness * (site.worth + site.onward * onward);
}

const Prospects::Site& Prospects::SiteOf(HexId hex) {
  Site& site = sites_[hex];
  if (std::exchange(site.is_surveyed, true)) return site;
  site.readiness = static_cast<float>(Readiness(hex));
  if (site.readiness == 0) return site;
  double worth = -cost_of_cash_ * game_.data().hexes[hex].face.cost;
  double onward = 1;
  if (const Face& face = game_.FaceOn(hex); !face.stops.empty()) {
    const bool is_reached = reach_.Reaches({hex, 0});
    worth += WorthOf(hex, face.stops[0]) * (is_reached ? kSecondWayIn : 1);
    if (!is_reached && HoldsPartner(game_, company_, hex)) worth += kPartnerPromise;
    onward = is_reached || Blocks(game_, company_, {hex, 0}) ? 0 : onward_;
  }
  site.edges = game_.data().hexes[hex].open_edges;
  site.worth = static_cast<float>(worth);
  site.onward = static_cast<float>(onward);
  return site;
}

// How soon the hex can have track that it lacks, as a weight.
double Prospects::Readiness(HexId hex) const {
  const Colour colour = game_.FaceOn(hex).colour;
  if (colour >= Colour::kGray) return 0;
  // The first tile there is a municipal railway's.
  const bool is_framed = game_.data().hexes[hex].bonus != BuildBonus::kNone;
  if (colour == Colour::kWhite) return is_framed ? 0.2 : 0.75;
  return colour < game_.phase().best_tile ? 0.55 : 0.25;
}

}  // namespace railhead::greedy
