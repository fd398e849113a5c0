#include "engine/mechanics/route_revenue.h"

#include <algorithm>
#include <vector>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/stop_value.h"

namespace railhead {
namespace {

struct Visit {
  HexId hex;
  Money value;
  bool must_count;
  bool has_station;
};

// Counts what it must and the three given visits, then the richest others. The visits come richest
// first.
std::optional<Money> Count(const std::vector<Visit>& visits, int reach,
                           const std::array<const Visit*, 3>& forced) {
  const auto is_forced = [&](const Visit& visit) {
    return visit.must_count || std::find(forced.begin(), forced.end(), &visit) != forced.end();
  };
  auto spare = reach - std::count_if(visits.begin(), visits.end(), is_forced);
  if (spare < 0) return std::nullopt;
  Money total = 0;
  for (const Visit& visit : visits) {
    if (is_forced(visit) || spare-- > 0) total += visit.value;
  }
  return total;
}

}  // namespace

std::optional<Money> RouteRevenue(const View& game, CompanyId company, TrainId train,
                                  std::span<const StopRef> stops) {
  const TitleData& data = game.data();
  std::vector<Visit> visits;
  visits.reserve(stops.size());
  for (const StopRef stop : stops) {
    visits.push_back({stop.hex, StopValue(game, company, train, stop),
                      MustCount(data, train, game.StopAt(stop).kind),
                      HasStationAt(game, company, stop)});
  }
  std::sort(visits.begin(), visits.end(),
            [](const Visit& a, const Visit& b) { return a.value > b.value; });
  const int reach =
      data.route_rules.towns_are_free ? static_cast<int>(visits.size()) : data.trains[train].reach;
  const PairBonus& pair = data.pair_bonus;
  const auto own = std::find_if(visits.begin(), visits.end(),
                                [&](const Visit& visit) { return visit.hex == pair.hex; });

  std::optional<Money> best;
  for (const Visit& station : visits) {
    if (!station.has_station) continue;
    best = std::max(best, Count(visits, reach, {&station}));
    if (own == visits.end()) continue;
    for (const Visit& partner : visits) {
      if (!pair.partners.contains(partner.hex)) continue;
      if (const std::optional<Money> total = Count(visits, reach, {&station, &*own, &partner})) {
        best = std::max(best, std::optional(*total + pair.value * data.trains[train].multiplier));
      }
    }
  }
  return best;
}

}  // namespace railhead
