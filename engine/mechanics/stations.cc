#include "engine/mechanics/stations.h"

#include <algorithm>

namespace railhead {
namespace {

int Distance(const HexData& a, const HexData& b) {
  const int across = std::abs(a.x - b.x);
  return across + std::max(0, (std::abs(a.y - b.y) - across) / 2);
}

int StationsAt(const View& game, StopRef city) {
  const auto& stations = game.hex(city.hex).stations;
  return static_cast<int>(std::count_if(stations.begin(), stations.end(), [&](Station station) {
    return station.stop == city.stop;
  }));
}

int SlotsKept(const View& game, StopRef city) {
  const HexData& hex = game.data().hexes[city.hex];
  if (hex.last_city_phase && !game.HasReached(hex.last_city_phase) &&
      city.stop == hex.face.stops.size() - 1)
    return kMaxStationsPerHex;
  const auto& homes = hex.homes;
  return static_cast<int>(std::count_if(homes.begin(), homes.end(), [&](CompanyId id) {
    const Company& company = game.company(id);
    return !company.home_placed && company.status != CompanyStatus::kClosed &&
           HomeOf(game, id) == city;
  }));
}

}  // namespace

StationList StationsOf(const View& game, CompanyId company) {
  StationList cities;
  const int placed = game.company(company).tokens - game.company(company).tokens_left;
  for (const HexId hex : game.data().hexes.ids()) {
    if (cities.size() == placed) break;
    for (const Station station : game.hex(hex).stations) {
      if (station.company == company) cities.push_back({hex, station.stop});
    }
  }
  return cities;
}

StopRef HomeOf(const View& game, CompanyId company) {
  return {game.data().companies[company].home_hex, game.company(company).home_stop};
}

bool HasStationIn(const View& game, CompanyId company, HexId hex) {
  const auto& stations = game.hex(hex).stations;
  return std::any_of(stations.begin(), stations.end(),
                     [&](Station station) { return station.company == company; });
}

bool HasStationAt(const View& game, CompanyId company, StopRef city) {
  const auto& stations = game.hex(city.hex).stations;
  return std::any_of(stations.begin(), stations.end(), [&](Station station) {
    return station.company == company && station.stop == city.stop;
  });
}

bool Blocks(const View& game, CompanyId company, StopRef stop) {
  const StopSpec& spec = game.StopAt(stop);
  if (spec.ends_route) return true;
  return spec.slots > 0 && StationsAt(game, stop) >= spec.slots &&
         !HasStationAt(game, company, stop);
}

Money NextStationPrice(const View& game, CompanyId company) {
  if (game.company(company).next_token_free) return 0;
  const auto& prices = game.data().companies[company].token_prices;
  return prices[std::min<int>(game.company(company).tokens_priced, prices.size() - 1)];
}

Money StationCost(const View& game, CompanyId company, HexId hex) {
  const Money price = NextStationPrice(game, company);
  if (!game.data().track_rules.station_price_by_distance) return price;
  int nearest = TitleData::kGridSize;
  for (const StopRef city : StationsOf(game, company)) {
    nearest = std::min(nearest, Distance(game.data().hexes[city.hex], game.data().hexes[hex]));
  }
  return price * nearest;
}

Verdict CheckStationSlot(const View& game, CompanyId company, StopRef city) {
  if (game.company(company).tokens_left == 0) return Refusal{Rule::kNoTokenLeft};
  const auto& stops = game.FaceOn(city.hex).stops;
  if (city.stop < 0 || city.stop >= stops.size() || stops[city.stop].slots == 0) {
    return Refusal{Rule::kNotACity};
  }
  if (HasStationIn(game, company, city.hex)) return Refusal{Rule::kOneStationPerHex};
  const int empty = stops[city.stop].slots - StationsAt(game, city);
  if (empty == 0) return Refusal{Rule::kCityFull};
  if (empty <= SlotsKept(game, city)) return Refusal{Rule::kSlotReserved};
  return kAllowed;
}

void AddStation(Context& game, CompanyId company, StopRef city) {
  assert(game.company(company).tokens_left > 0);
  --game.edit(company).tokens_left;
  game.edit().board[city.hex].stations.push_back({company, static_cast<std::uint8_t>(city.stop)});
  game.Emit(StationPlaced{company, city});
}

void BuildStation(Context& game, CompanyId company, StopRef city, Money cost) {
  game.Pay(company, kBank, cost, CashReason::kStation);
  ++game.edit(company).tokens_priced;
  game.edit(company).next_token_free = false;
  AddStation(game, company, city);
}

void PlaceHome(Context& game, CompanyId company) {
  if (game.company(company).home_placed || !HomeOf(game, company).hex) return;
  game.edit(company).home_placed = true;
  BuildStation(game, company, HomeOf(game, company), 0);
}

void RemoveStation(Context& game, CompanyId company, StopRef city) {
  assert(HasStationAt(game, company, city));
  game.edit().board[city.hex].stations.erase_if(
      [&](Station station) { return station.company == company && station.stop == city.stop; });
  ++game.edit(company).tokens_left;
  game.Emit(StationRemoved{company, city});
}

}  // namespace railhead
