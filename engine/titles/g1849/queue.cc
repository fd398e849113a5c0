#include "engine/titles/g1849/queue.h"

#include "engine/mechanics/closing.h"
#include "engine/mechanics/stations.h"

namespace railhead::g1849 {
namespace {

void TrackAfgStations(Context& game, CompanyId afg) {
  auto& hexes = Remember(game).afg_stations;
  hexes.erase_if([&](HexId hex) { return !HasStationIn(game, afg, hex); });
  for (const StopRef city : StationsOf(game, afg)) {
    if (!hexes.contains(city.hex)) hexes.push_back(city.hex);
  }
}

}  // namespace

void JoinQueue(Context& game, const Config& config, CompanyId company) {
  auto& queue = game.edit().on_offer;
  queue.push_back(company);
  if (Recall(game).afg_awaits_slot && company != config.afg)
    std::swap(queue.back(), queue[queue.size() - 2]);
  game.Emit(CompanyOffered{company});
}

FixedVector<StopRef, 5> FreeAfgHomes(const View& game, const Config& config) {
  FixedVector<StopRef, 5> homes;
  for (const HexId hex : config.afg_homes) {
    if (EmptySlots(game, {hex, 0}) > 0) homes.push_back({hex, 0});
  }
  return homes;
}

void ReviewAfg(Context& game, const Config& config) {
  if (!config.afg) return;
  TrackAfgStations(game, config.afg);
  auto& queue = game.edit().on_offer;
  if (!queue.contains(config.afg)) return;
  const bool was_waiting =
      std::exchange(Remember(game).afg_awaits_slot, FreeAfgHomes(game, config).empty());
  if (was_waiting || !Recall(game).afg_awaits_slot) return;
  game.edit(config.afg).locked = true;
  queue.erase_if([&](CompanyId company) { return company == config.afg; });
  JoinQueue(game, config, config.afg);
}

void NoteStationPlaced(Context& game, const Config& config) {
  Remember(game).found_no_site = 0;
  // It frees no slot, so an AFG that waits goes on waiting.
  if (!Recall(game).afg_awaits_slot) ReviewAfg(game, config);
}

bool IsHome(const View& game, const Config& config, CompanyId company, HexId hex) {
  if (company != config.afg) return game.data().companies[company].home_hex == hex;
  const Memory& memory = Recall(game);
  return memory.afg_stations[0] == hex &&
         (!memory.afg_home_destroyed || config.station_purchase_unrestricted);
}

void OpenQueue(Context& game, const Config& config) {
  for (const CompanyId company : game.state().on_offer) {
    if (game.company(company).status == CompanyStatus::kClosed) ReopenCompany(game, company);
    game.edit(company).locked = company == config.afg && Recall(game).afg_awaits_slot;
  }
}

}  // namespace railhead::g1849
