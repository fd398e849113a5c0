#include "engine/mechanics/invariants.h"

#include <array>

#include "engine/mechanics/privates.h"

namespace railhead {
namespace {

using Fault = std::optional<std::string>;

Fault About(std::string_view name, std::string_view fault) {
  return std::string(name) + ": " + std::string(fault);
}

Fault CheckMoney(const View& game) {
  Money total = game.Cash(kBank);
  for (const Seat seat : game.data().seats()) {
    if (UnlockedCash(game, seat) < 0) return "a player has less cash than nothing, or than is bid";
    total += game.Cash(seat);
  }
  for (const CompanyId id : game.data().companies.ids()) {
    const bool closed = game.company(id).status == CompanyStatus::kClosed;
    if (game.Cash(id) < 0 || (closed && game.Cash(id) > 0)) {
      return About(game.data().companies[id].name, "overdrawn, or closed with cash");
    }
    total += game.Cash(id);
  }
  if (total != game.data().bank) return "the money adds up to " + std::to_string(total);
  return std::nullopt;
}

Fault CheckCertificates(const View& game, CompanyId id) {
  const CompanyData& data = game.data().companies[id];
  const Company& company = game.company(id);
  Certificates total;
  for (const Certificates held : company.holdings) {
    if (!held.Includes({})) return About(data.name, "a negative holding");
    total += held;
  }
  if (total != data.certificates) return About(data.name, "certificates are not conserved");
  if (company.HeldBy(kPool).president > 0 ||
      game.PercentHeld(kPool, id) > game.data().share_rules.pool_limit) {
    return About(data.name, "the pool holds the presidency, or too much");
  }
  if (!game.HasPrice(id) || data.kind == CompanyKind::kMunicipal) return std::nullopt;
  // A major that a merger is forming can have an acting president, with one share.
  const bool acting =
      company.status == CompanyStatus::kFounded && company.HeldBy(kBank).president == 1;
  if (!company.president || (company.HeldBy(company.president).president != 1 && !acting)) {
    return About(data.name, "the president lacks the president's certificate");
  }
  // While a successor chooses how to pay for the presidency, it has not yet changed hands.
  const auto& frames = game.state().frames;
  const bool deciding = !frames.empty() && frames.back().company == id && frames.back().seat;
  const Percent most = game.PercentHeld(deciding ? frames.back().seat : company.president, id);
  for (const Seat seat : game.data().seats()) {
    if (game.PercentHeld(seat, id) > most) {
      return About(data.name, "a player holds more than the president");
    }
  }
  return std::nullopt;
}

Fault CheckBoard(const View& game) {
  const TitleData& data = game.data();
  IdArray<TileId, int, kMaxTiles> laid;
  IdArray<CompanyId, int, kMaxCompanies> placed;
  for (const HexId id : data.hexes.ids()) {
    if (game.hex(id).tile) ++laid[game.hex(id).tile];
    std::array<unsigned, kMaxStopsPerHex> filled{};
    std::uint32_t present = 0;
    for (const Station station : game.hex(id).stations) {
      // One that a merger is forming has yet to give up its surplus stations.
      const bool forming = game.company(station.company).status == CompanyStatus::kFounded;
      const std::uint32_t bit = forming ? 0 : 1U << station.company.index();
      const unsigned slot = 1U << station.slot;
      if (station.slot >= game.StopAt({id, station.stop}).slots ||
          (filled[station.stop] & slot) != 0 || (present & bit) != 0) {
        return About(data.hexes[id].name, "an overfull city, or two stations of one company");
      }
      present |= bit;
      filled[station.stop] |= slot;
      ++placed[station.company];
    }
  }
  for (const TileId id : game.state().boxed_tiles) ++laid[id];
  for (const TileId id : data.tiles.ids()) {
    if (laid[id] + game.state().tiles_left[id] != data.tiles[id].copies) {
      return About(data.tiles[id].name, "tiles are not conserved");
    }
  }
  for (const CompanyId id : data.companies.ids()) {
    if (placed[id] + game.company(id).tokens_left != game.company(id).tokens) {
      return About(data.companies[id].name, "tokens are not conserved");
    }
  }
  return std::nullopt;
}

Fault CheckTrains(const View& game, TrainId train) {
  const State& state = game.state();
  const TrainData& data = game.data().trains[train];
  int in_play = state.new_trains[train] + state.pool_trains[train];
  for (const CompanyId id : game.data().companies.ids()) in_play += game.company(id).trains[train];
  if (in_play + state.boxed_trains[train] != data.copies) {
    return About(data.name, "trains are not conserved");
  }
  if (in_play > 0 && game.HasReached(data.rust_phase)) {
    return About(data.name, "a rusted train is in play");
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> FindBrokenInvariant(const View& game) {
  if (Fault fault = CheckMoney(game)) return fault;
  for (const CompanyId id : game.data().companies.ids()) {
    if (Fault fault = CheckCertificates(game, id)) return fault;
  }
  for (const TrainId id : game.data().trains.ids()) {
    if (Fault fault = CheckTrains(game, id)) return fault;
  }
  return CheckBoard(game);
}

}  // namespace railhead
