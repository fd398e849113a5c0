#include "engine/titles/g1861_1867/homes.h"

#include <algorithm>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/track_walk.h"

namespace railhead::g1861_1867 {
namespace {

bool IsVacant(const View& game, CompanyId company, StopRef city) {
  if (CheckStationSlot(game, company, city)) return false;
  const auto& stations = game.hex(city.hex).stations;
  return std::none_of(stations.begin(), stations.end(), [&](Station station) {
    return station.stop == city.stop || game.KindOf(company) == CompanyKind::kMajor;
  });
}

bool LeadsToAnotherCity(const View& game, StopRef city) {
  std::vector<StopRef> seen{city};
  LegWalker walker(game, Gauge::kDual);
  for (std::size_t next = 0; next < seen.size(); ++next) {
    const bool found_none = walker.ForEachLeg(seen[next], [&](const Leg& leg) {
      if (std::find(seen.begin(), seen.end(), leg.to) != seen.end()) return true;
      if (game.StopAt(leg.to).kind == StopKind::kTown) seen.push_back(leg.to);
      return game.StopAt(leg.to).kind != StopKind::kCity;
    });
    if (!found_none) return true;
  }
  return false;
}

bool IsConnected(const View& game, const Family& family, StopRef city) {
  if (!family.unconnected_means_no_stop) return LeadsToAnotherCity(game, city);
  LegWalker walker(game, Gauge::kDual);
  for (int stop = 0; stop < game.FaceOn(city.hex).stops.size(); ++stop) {
    if (!walker.ForEachLeg({city.hex, stop}, [](const Leg& /*leg*/) { return false; })) return true;
  }
  return false;
}

std::vector<StopRef> PossibleHomes(const View& game, const Family& family, CompanyId company) {
  std::vector<StopRef> vacant;
  for (const HexId hex : game.data().hexes.ids()) {
    for (int stop = 0; stop < game.FaceOn(hex).stops.size(); ++stop) {
      if (IsVacant(game, company, {hex, stop})) vacant.push_back({hex, stop});
    }
  }
  if (game.KindOf(company) == CompanyKind::kMinor) return vacant;
  std::vector<StopRef> unconnected = vacant;
  std::erase_if(unconnected, [&](StopRef city) { return IsConnected(game, family, city); });
  return unconnected.empty() && family.connected_home_as_last_resort ? vacant : unconnected;
}

}  // namespace

bool CanHaveHome(const View& game, const Family& family, CompanyId company) {
  return HomeOf(game, company).hex || !PossibleHomes(game, family, company).empty();
}

std::vector<StopRef> ChooseVacantHome::Cities(const View& game, const Frame& frame) const {
  return PossibleHomes(game, config(), frame.company);
}

}  // namespace railhead::g1861_1867
