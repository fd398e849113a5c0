#include "services/cli/offline/position_report.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/worth.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

using interchange::SiteTable;

void Append(std::string& list, std::string_view item) {
  list.append(list.empty() ? "" : ", ").append(item);
}

std::string NameOf(const SiteTable& table, Seat seat) {
  return seat ? Printable(table.players()[seat.index()].name) : "";
}

std::string PrivatesOf(const View& game, Party owner) {
  std::string list;
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == owner) Append(list, game.data().privates[id].name);
  }
  return list;
}

std::string SharesOf(const View& game, Seat seat) {
  std::string list;
  for (const CompanyId id : game.data().companies.ids()) {
    const Percent percent = game.PercentHeld(seat, id);
    if (percent > 0) Append(list, fmt::format("{} {}%", game.data().companies[id].name, percent));
  }
  return list;
}

std::vector<std::string> CompanyRow(const SiteTable& table, CompanyId id) {
  const View game = table.view();
  std::string trains;
  for (const TrainId train : game.data().trains.ids()) {
    for (int copy = 0; copy < game.company(id).trains[train]; ++copy) {
      Append(trains, game.data().trains[train].name);
    }
  }
  std::string stations;
  for (const StopRef city : StationsOf(game, id))
    Append(stations, game.data().hexes[city.hex].name);
  return {std::string(game.data().companies[id].name),
          NameOf(table, game.company(id).president),
          game.HasPrice(id) ? std::to_string(game.Price(id)) : "",
          std::to_string(game.Cash(id)),
          game.HasPrice(id) ? fmt::format("{}%", game.PercentHeld(kPool, id)) : "",
          trains,
          stations,
          PrivatesOf(game, id),
          game.company(id).loans > 0 ? std::to_string(game.company(id).loans) : ""};
}

}  // namespace

std::string DescribeProgress(const SiteTable& table) {
  const View game = table.view();
  const Calendar& calendar = game.state().calendar;
  if (game.finished()) {
    return fmt::format("finished in {} ({})", RoundName(calendar.round),
                       EndReasonName(calendar.ended));
  }
  const Waiting waiting = table.waiting();
  std::string who = NameOf(table, waiting.seat);
  if (waiting.company)
    who = fmt::format("{} ({})", game.data().companies[waiting.company].name, who);
  return fmt::format("{}, phase {}, {} to act: {}", RoundName(calendar.round), game.phase().name,
                     who, waiting.step);
}

void PrintStandings(const SiteTable& table, std::ostream& out) {
  const View game = table.view();
  std::vector<Seat> seats;
  for (const Seat seat : game.data().seats()) seats.push_back(seat);
  std::stable_sort(seats.begin(), seats.end(),
                   [&](Seat a, Seat b) { return Place(game, a) < Place(game, b); });
  Table standings({"Place", "Player", "Worth", "Cash", "Shares", "Privates"});
  for (const Seat seat : seats) {
    standings.AddRow({std::to_string(Place(game, seat)), NameOf(table, seat),
                      std::to_string(NetWorth(game, seat)), std::to_string(game.Cash(seat)),
                      SharesOf(game, seat), PrivatesOf(game, seat)});
  }
  standings.Print(out);
}

void PrintCompaniesAndTiles(const SiteTable& table, std::ostream& out) {
  const View game = table.view();
  Table companies(
      {"Company", "President", "Price", "Cash", "Pool", "Trains", "Stations", "Privates", "Loans"});
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.company(id).president || game.KindOf(id) == CompanyKind::kNational)
      companies.AddRow(CompanyRow(table, id));
  }
  companies.Print(out);
  std::string tiles;
  for (const HexId id : game.data().hexes.ids()) {
    const HexState& hex = game.hex(id);
    if (!hex.tile) continue;
    Append(tiles, fmt::format("{} {}/{}", game.data().hexes[id].name,
                              game.data().tiles[hex.tile].name, hex.rotation));
  }
  out << "\nBank: " << game.Cash(kBank)
      << "\nTiles (tile/rotation): " << (tiles.empty() ? "none" : tiles) << '\n';
}

}  // namespace railhead::cli
