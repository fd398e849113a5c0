#include "engine/steps/build_station.h"

#include "engine/mechanics/cash.h"
#include "engine/mechanics/reach.h"
#include "engine/mechanics/stations.h"

namespace railhead {
namespace {

Verdict CheckSite(const View& game, CompanyId company, const Reach& reach, StopRef city) {
  if (const Verdict refused = CheckStationSlot(game, company, city)) return refused;
  if (!reach.Reaches(city)) return Refusal{Rule::kStationNotConnected};
  return kAllowed;
}

// Calls visit(city) for each that the company could take at the printed price.
template <typename Visit>
void ForEachSite(const View& game, CompanyId company, Visit visit) {
  if (game.company(company).tokens_left == 0 ||
      NextStationPrice(game, company) > game.Cash(company))
    return;
  const Reach reach(game, company);
  for (const HexId hex : game.data().hexes.ids()) {
    if (!reach.Touches(hex)) continue;
    for (int stop = 0; stop < game.FaceOn(hex).stops.size(); ++stop) {
      if (!CheckSite(game, company, reach, {hex, stop})) visit(StopRef{hex, stop});
    }
  }
}

Verdict CheckPowerStation(const View& game, CompanyId company, const PlaceStation& station) {
  if (!HasStationPower(game, company, station.power) ||
      station.city.hex != game.data().privates[station.power].power_hex) {
    return Refusal{Rule::kPowerUnavailable};
  }
  if (station.replaces_marker) return Refusal{Rule::kMarkerFixed};
  return CheckStationSlot(game, company, station.city);
}

}  // namespace

Progress BuildOneStation::Advance(Context& game, Frame& frame) const {
  bool any = false;
  ForEachSite(game, frame.company, [&](StopRef /*city*/) { any = true; });
  return any ? Progress::kWaiting : Progress::kDone;
}

void BuildOneStation::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  if (sink.Wants<PlaceStation>()) {
    ForEachSite(game, frame.company, [&](StopRef city) {
      const Money cost = StationCost(game, frame.company, city.hex);
      if (!CheckAffordable(game.Cash(frame.company), cost)) sink.Add(PlaceStation{city}, cost);
    });
  }
  sink.Add(Pass{});
}

Verdict BuildOneStation::Apply(Context& game, Frame& frame, const Action& action) const {
  if (const auto* station = std::get_if<PlaceStation>(&action.move)) {
    const CompanyId company = frame.company;
    if (station->power) return Refusal{Rule::kPowerUnavailable};
    if (station->replaces_marker) return Refusal{Rule::kMarkerFixed};
    if (const Verdict refused = CheckSite(game, company, Reach(game, company), station->city)) {
      return refused;
    }
    const Money cost = StationCost(game, company, station->city.hex);
    if (const Verdict refused = CheckAffordable(game.Cash(company), cost)) return refused;
    BuildStation(game, company, station->city, cost);
  }
  frame.done = true;
  return kAllowed;
}

bool HasStationPower(const View& game, CompanyId company, PrivateId id) {
  const PrivateData& data = game.data().privates[id];
  return game.Owner(id) == company && !data.free_station_hex.empty() &&
         !game.state().privates[id].power_used && game.company(company).tokens_left > 0 &&
         !HasStationIn(game, company, data.power_hex);
}

bool UseStationPower::Claims(const Action& action) const {
  const auto* station = std::get_if<PlaceStation>(&action.move);
  return station != nullptr && station->power;
}

void UseStationPower::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!HasStationPower(game, frame.company, id)) continue;
    const HexId hex = game.data().privates[id].power_hex;
    for (int stop = 0; stop < game.FaceOn(hex).stops.size(); ++stop) {
      const PlaceStation station{{hex, stop}, id};
      if (!CheckPowerStation(game, frame.company, station)) sink.Add(station);
    }
  }
}

Verdict UseStationPower::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto& station = std::get<PlaceStation>(action.move);
  if (const Verdict refused = CheckPowerStation(game, frame.company, station)) return refused;
  game.edit().privates[station.power].power_used = true;
  BuildStation(game, frame.company, station.city, 0);
  return kAllowed;
}

}  // namespace railhead
