#include "engine/titles/g1849/closing.h"

#include <algorithm>
#include "engine/mechanics/closing.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/tiles.h"
#include "engine/titles/g1849/debts.h"
#include "engine/titles/g1849/queue.h"

namespace railhead::g1849 {
namespace {

void CloseAndCollect(Context& game, const Config& config, CompanyId company) {
  const Seat president = game.company(company).president;
  if (const Money owed = Close(game, config, company); owed > 0)
    Demand(game, config, president, {}, owed);
}

}  // namespace

Money Close(Context& game, const Config& config, CompanyId company) {
  const Company& closing = game.company(company);
  const Money owed = config.bond_forgiven_on_closing
                         ? 0
                         : closing.debt + closing.loans * game.data().loan_rules.face_value;
  const Money repaid = std::min(owed, game.Cash(company));
  game.Pay(company, kBank, repaid, CashReason::kLoan);
  for (const PrivateId id : game.data().privates.ids()) {
    // Its next founder's first train is not the one that closes RSA.
    if (game.data().privates[id].closing_company == company)
      game.edit().privates[id].power_used = true;
  }
  CloseCompany(game, company, {});
  Remember(game).moved_by_sales &= ~Bit(company);
  Remember(game).found_no_site &= ~Bit(company);
  JoinQueue(game, config, company);
  ReviewAfg(game, config);
  return owed - repaid;
}

void CloseFallen(Context& game, const Config& config, const Frame& /*frame*/) {
  FixedVector<CompanyId, kMaxCorporations> fallen;
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.HasPrice(id) && game.data().market[game.company(id).cell].closes_company)
      fallen.push_back(id);
  }
  const auto rank = [&](CompanyId id) {
    return config.closings_in_founding_order ? game.company(id).founding_rank
                                             : game.company(id).arrival;
  };
  while (!fallen.empty()) {
    const CompanyId first = *std::ranges::min_element(fallen, {}, rank);
    fallen.erase_if([&](CompanyId id) { return id == first; });
    CloseAndCollect(game, config, first);
  }
}

void Earthquake(Context& game, const Config& config, const Frame& /*frame*/) {
  Memory& memory = Remember(game);
  memory.messina_in_ruins = true;
  memory.found_no_site = 0;
  const HexState before = game.hex(config.messina);
  for (const Station station : before.stations) {
    if (station.company == config.afg && memory.afg_stations[0] == config.messina)
      memory.afg_home_destroyed = true;
    DestroyStation(game, station.company, {config.messina, station.stop});
  }
  LiftTile(game, config.messina, config.quake_tile_leaves_game ? kBox : kBank);
  for (const Station station : before.stations) {
    if (StationsOf(game, station.company).empty()) CloseAndCollect(game, config, station.company);
  }
  if (!config.afg_slot_checked_on_build || !memory.afg_awaits_slot) ReviewAfg(game, config);
}

}  // namespace railhead::g1849
