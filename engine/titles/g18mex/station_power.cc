#include "engine/titles/g18mex/station_power.h"

#include "engine/mechanics/stations.h"

namespace railhead::g18mex {
namespace {

Verdict CheckPowerStation(const View& game, CompanyId company, const PlaceStation& station) {
  if (!HasStationPower(game, company, station.power) ||
      station.city.hex != game.data().privates[station.power].power_hex) {
    return Refusal{Rule::kPowerUnavailable};
  }
  if (station.replaces_marker) return Refusal{Rule::kMarkerFixed};
  return CheckStationSlot(game, company, station.city);
}

}  // namespace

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

}  // namespace railhead::g18mex
