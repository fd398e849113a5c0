#include "engine/mechanics/stations.h"

#include <algorithm>
#include <bit>
#include <span>

namespace railhead {
namespace {

int Distance(const HexData& a, const HexData& b) {
  const int across = std::abs(a.x - b.x);
  return across + std::max(0, (std::abs(a.y - b.y) - across) / 2);
}

// A bit for each.
unsigned FilledSlots(const View& game, StopRef city) {
  unsigned filled = 0;
  for (const Station station : game.hex(city.hex).stations) {
    if (station.stop == city.stop) filled |= 1U << station.slot;
  }
  return filled;
}

bool AwaitsHome(const View& game, CompanyId id) {
  const Company& company = game.company(id);
  return !company.home_placed && (company.status != CompanyStatus::kClosed ||
                                  game.data().track_rules.closed_homes_stay_reserved);
}

int HomesKept(const View& game, StopRef city) {
  int in_city = 0;
  int in_hex = 0;
  for (const CompanyId id : game.data().hexes[city.hex].homes) {
    if (!AwaitsHome(game, id)) continue;
    if (game.data().companies[id].home_city == kAnyCity) {
      ++in_hex;
    } else if (HomeOf(game, id) == city) {
      ++in_city;
    }
  }
  for (int stop = 0; in_hex > 0 && stop < game.FaceOn(city.hex).stops.size(); ++stop) {
    if (stop != city.stop) in_hex -= EmptySlots(game, {city.hex, stop});
  }
  return in_city + std::max(in_hex, 0);
}

bool IsShut(const View& game, StopRef city) {
  const HexData& hex = game.data().hexes[city.hex];
  return hex.last_city_phase && !game.HasReached(hex.last_city_phase) &&
         city.stop == hex.face.stops.size() - 1;
}

}  // namespace

StationList StationsOf(const View& game, CompanyId company) {
  StationList cities;
  const int placed = game.company(company).tokens - game.company(company).tokens_left;
  if (placed == 0) return cities;
  const auto& board = game.state().board.values;
  for (const HexState& hex : std::span(board).first(game.data().hexes.size())) {
    if (hex.stations.empty()) continue;
    for (const Station station : hex.stations) {
      if (station.company == company)
        cities.push_back({HexId(static_cast<int>(&hex - board.data())), station.stop});
    }
    if (cities.size() == placed) break;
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

int EmptySlots(const View& game, StopRef city) {
  int empty = game.StopAt(city).slots;
  for (const Station station : game.hex(city.hex).stations)
    empty -= station.stop == city.stop ? 1 : 0;
  return empty;
}

CompanyId MarkerAt(const View& game, StopRef city) {
  for (const Station station : game.hex(city.hex).stations) {
    if (station.stop == city.stop && game.KindOf(station.company) == CompanyKind::kMunicipal)
      return station.company;
  }
  return {};
}

bool Blocks(const View& game, CompanyId company, StopRef stop) {
  const StopSpec& spec = game.StopAt(stop);
  if (spec.ends_route) return true;
  return spec.slots > 0 && EmptySlots(game, stop) == 0 && !HasStationAt(game, company, stop) &&
         game.KindOf(company) != CompanyKind::kMunicipal;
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
  const int empty = EmptySlots(game, city);
  if (empty == 0) return Refusal{Rule::kCityFull};
  if (empty <= HomesKept(game, city) || IsShut(game, city)) return Refusal{Rule::kSlotReserved};
  return kAllowed;
}

void AddStation(Context& game, CompanyId company, StopRef city) {
  assert(game.company(company).tokens_left > 0);
  --game.edit(company).tokens_left;
  // The first slots are those kept for homes.
  const unsigned filled = FilledSlots(game, city);
  int slot = std::countr_one(filled | ((1U << HomesKept(game, city)) - 1));
  if (slot >= game.StopAt(city).slots) slot = std::countr_one(filled);
  game.edit().board[city.hex].stations.push_back(
      {company, static_cast<std::uint8_t>(city.stop), static_cast<std::uint8_t>(slot)});
  game.Emit(StationPlaced{company, city});
}

void BuildStation(Context& game, CompanyId company, StopRef city, Money cost) {
  game.Pay(game.Purse(company), kBank, cost, CashReason::kStation);
  ++game.edit(company).tokens_priced;
  game.edit(company).next_token_free = false;
  AddStation(game, company, city);
}

void PlaceHome(Context& game, CompanyId company) {
  if (game.company(company).home_placed || !HomeOf(game, company).hex ||
      game.data().companies[company].home_city == kAnyCity)
    return;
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

void DestroyStation(Context& game, CompanyId company, StopRef city) {
  RemoveStation(game, company, city);
  --game.edit(company).tokens_left;
  --game.edit(company).tokens;
}

}  // namespace railhead
