#include <algorithm>
#include <functional>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/bots/greedy/prospects.h"
#include "engine/mechanics/stations.h"

namespace railhead::greedy {
namespace {

constexpr std::size_t kCitiesTried = 3;

StopRef CityOf(const Offer& offer) { return std::get<PlaceStation>(offer.action.move).city; }

int SubjectOf(StopRef city) { return city.hex.index() * kMaxStopsPerHex + city.stop; }

Decision ChooseHome(const Turn& turn, const std::vector<Offer>& offers) {
  // A minor may choose its home while it is still being auctioned.
  State state = turn.game.state();
  state.companies[turn.company].president = turn.seat;
  const View game(turn.game.data(), state);
  const Reach reach(game, turn.company);
  Prospects prospects(game, turn.company, reach);
  Best best;
  for (const Offer& offer : offers) {
    best.Consider(offer.action,
                  prospects.AsHome(CityOf(offer)) * turn.Whim(SubjectOf(CityOf(offer)), 0.15));
  }
  return best.action();
}

Money RevenueAfter(const Turn& turn, const PlaceStation& station, const TrainCounts& fleet) {
  State state = turn.game.state();
  Events events;
  Context trial(turn.game.data(), state, events);
  if (station.replaces_marker) DestroyStation(trial, MarkerAt(trial, station.city), station.city);
  AddStation(trial, turn.company, station.city);
  return turn.earnings.With(trial, turn.company, fleet);
}

// Beyond the next run: a way through a city that others could close, and a base for more trains.
double LastingWorth(const View& game, StopRef city) {
  const StopSpec& stop = game.StopAt(city);
  const bool is_labelled = !game.data().hexes[city.hex].label.empty();
  const double size = game.Revenue(stop) + (is_labelled ? 20 : 0) - 20;
  return size * (stop.ends_route ? 0.1 : EmptySlots(game, city) == 1 ? 0.6 : 0.4);
}

}  // namespace

double WorthOfHome(const View& game, CompanyId company) {
  const StopRef home = HomeOf(game, company);
  if (!home.hex) return 0;
  const Reach reach(game, company);
  return Prospects(game, company, reach).AsHome({home.hex, std::max(home.stop, 0)});
}

Decision PlaceToken(const Turn& turn) {
  if (!turn.Allows<PlaceStation>() || (turn.Allows<Pass>() && SkipsBuilding(turn)))
    return std::nullopt;
  std::vector<Offer> offers = turn.Offers<PlaceStation>();
  if (offers.empty()) return std::nullopt;
  const bool is_power = static_cast<bool>(std::get<PlaceStation>(offers[0].action.move).power);
  if (!is_power && !turn.MayPass()) return ChooseHome(turn, offers);

  const View& game = turn.game;
  const double cost_of_cash = CostOfCash(game, turn.company);
  std::ranges::stable_sort(offers, std::greater(), [&](const Offer& offer) {
    return LastingWorth(game, CityOf(offer)) - cost_of_cash * offer.cost;
  });
  offers.resize(std::min(offers.size(), kCitiesTried));

  const bool needs_train =
      game.KindOf(turn.company) != CompanyKind::kLine && FleetLife(game, turn.company) == 0;
  const Money spare =
      game.Cash(game.Purse(turn.company)) - (needs_train ? NextTrainPrice(game) : 0);
  const TrainCounts fleet = PlannedFleet(game, turn.company);
  const Money revenue = turn.earnings.With(game, turn.company, fleet);
  // Tokens are few, so one must do more than pay for itself.
  const bool is_last = game.company(turn.company).tokens_left == 1;
  Best best(std::min(1.5 * RoundsLeft(game), is_last ? 21.0 : 10.5));
  for (const Offer& offer : offers) {
    if (offer.cost > std::max(spare, 0)) continue;
    const auto& station = std::get<PlaceStation>(offer.action.move);
    const double worth =
        RevenueAfter(turn, station, fleet) - revenue + LastingWorth(game, station.city);
    best.Consider(offer.action,
                  worth * turn.Whim(SubjectOf(station.city), 0.1) - cost_of_cash * offer.cost);
  }
  return best.action();
}

}  // namespace railhead::greedy
