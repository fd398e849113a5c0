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
  for (const HexId hex : reach.Hexes(game.data())) {
    for (int stop = 0; stop < game.FaceOn(hex).stops.size(); ++stop) {
      if (!CheckSite(game, company, reach, {hex, stop})) visit(StopRef{hex, stop});
    }
  }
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

}  // namespace railhead
