#include "engine/steps/choose_home.h"

#include <algorithm>
#include "engine/mechanics/stations.h"

namespace railhead {

void ChooseHome::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (const StopRef city : Cities(game, frame)) sink.Add(PlaceStation{city});
}

Verdict ChooseHome::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto& station = std::get<PlaceStation>(action.move);
  if (station != PlaceStation{station.city} ||
      std::ranges::count(Cities(game, frame), station.city) == 0)
    return Refusal{Rule::kNoHome};
  Place(game, frame, station.city);
  frame.done = true;
  return kAllowed;
}

void ChooseHome::Place(Context& game, const Frame& frame, StopRef city) const {
  game.edit(frame.company).home_placed = true;
  BuildStation(game, frame.company, city, 0);
}

}  // namespace railhead
