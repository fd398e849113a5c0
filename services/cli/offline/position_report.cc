#include "services/cli/offline/position_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"
#include "engine/mechanics/worth.h"
#include "engine/text/vocabulary.h"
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

std::string UnlessZero(Money amount) { return amount == 0 ? "" : std::to_string(amount); }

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

std::string RevenueBox(const View& game, CompanyId id) {
  if (game.KindOf(id) != CompanyKind::kMajor || !text::HasLines(game.data())) return {};
  Money box = 0;
  for (const CompanyId line : game.data().companies.ids()) {
    if (game.company(line).parent == id) box += game.Cash(line);
  }
  return std::to_string(box);
}

std::string NotesOn(const View& game, CompanyId id) {
  const Company& company = game.company(id);
  std::string notes;
  if (company.has_permit) Append(notes, "E token");
  if (company.marked_hex)
    Append(notes, fmt::format("port {}", game.data().hexes[company.marked_hex].name));
  if (company.debt > 0) Append(notes, fmt::format("owes {}", company.debt));
  return notes;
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
  const bool is_line = game.KindOf(id) == CompanyKind::kLine;
  const bool is_municipal = game.KindOf(id) == CompanyKind::kMunicipal;
  return {(is_line ? "  " : "") + text::NameOf(game.data().companies[id]),
          is_line ? "" : NameOf(table, game.company(id).president),
          UnlessZero(game.Price(id)),
          is_line || is_municipal ? "" : std::to_string(game.Cash(id)),
          RevenueBox(game, id),
          game.HasPrice(id) ? fmt::format("{}%", game.PercentHeld(kPool, id)) : "",
          is_municipal ? "" : trains,
          stations,
          PrivatesOf(game, id),
          UnlessZero(game.company(id).loans),
          NotesOn(game, id)};
}

std::string TrainHeading(const TitleData& data) {
  std::string heading = fmt::format("{}s", data.train_word);
  heading[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(heading[0])));
  return heading;
}

// The lines of the report that only some titles have.
void PrintOrderAndSupply(const SiteTable& table, std::ostream& out) {
  const View game = table.view();
  const TitleData& data = game.data();
  std::string order;
  for (const Seat seat : game.state().calendar.playing_order) Append(order, NameOf(table, seat));
  if (!order.empty()) out << "Playing order: " << order << '\n';
  std::string offered;
  for (const CompanyId id : game.state().on_offer) Append(offered, data.companies[id].name);
  if (!offered.empty()) {
    out << (text::HasLines(data) ? "Lines on offer: " : "To be founded, in order: ") << offered
        << '\n';
  }
  std::string prices;
  std::string adjustments;
  for (const TrainId id : data.trains.ids()) {
    const TrainData& train = data.trains[id];
    if (!train.round_prices.empty() && game.state().new_trains[id] > 0 && BankPrice(game, id) > 0) {
      Append(prices, fmt::format("{} {} at {}", game.state().new_trains[id], train.name,
                                 BankPrice(game, id)));
    }
    if (const Money adjustment = RunAdjustment(game, id); adjustment != 0) {
      Append(adjustments, fmt::format("{} {:+}", train.name, adjustment));
    }
  }
  if (!prices.empty()) out << TrainHeading(data) << " on sale: " << prices << '\n';
  if (!adjustments.empty()) out << "Added to each run: " << adjustments << '\n';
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
    who = fmt::format("{} ({})", text::NameOf(game.data().companies[waiting.company]), who);
  return fmt::format("{}, phase {}, {} to act: {}", RoundName(calendar.round), game.phase().name,
                     who, waiting.step);
}

void PrintStandings(const SiteTable& table, std::ostream& out) {
  const View game = table.view();
  std::vector<Seat> seats;
  for (const Seat seat : game.data().seats()) seats.push_back(seat);
  std::stable_sort(seats.begin(), seats.end(),
                   [&](Seat a, Seat b) { return Place(game, a) < Place(game, b); });
  Table standings({"Place", "Player", "Worth", "Cash", "Loans", "Shares", "Privates"});
  for (const Seat seat : seats) {
    standings.AddRow(
        {std::to_string(Place(game, seat)),
         NameOf(table, seat) + (game.state().players[seat].bankrupt ? " (bankrupt)" : ""),
         std::to_string(NetWorth(game, seat)), std::to_string(game.Cash(seat)),
         UnlessZero(game.state().players[seat].loans), SharesOf(game, seat),
         PrivatesOf(game, seat)});
  }
  standings.DropIfEmpty({"Loans"});
  standings.Print(out);
}

void PrintCompaniesAndTiles(const SiteTable& table, std::ostream& out) {
  const View game = table.view();
  Table companies({"Company", "President", "Price", "Cash", "Revenue box", "Pool",
                   TrainHeading(game.data()), "Stations", "Privates",
                   text::LoansAreBonds(game.data()) ? "Bonds" : "Loans", "Notes"});
  for (const CompanyId id : game.data().companies.ids()) {
    const bool is_public =
        game.KindOf(id) == CompanyKind::kNational || game.KindOf(id) == CompanyKind::kMunicipal;
    if (game.company(id).parent || !(game.company(id).president || is_public)) continue;
    companies.AddRow(CompanyRow(table, id));
    for (const CompanyId line : game.data().companies.ids()) {
      if (game.company(line).parent == id) companies.AddRow(CompanyRow(table, line));
    }
  }
  companies.DropIfEmpty({"Revenue box", "Loans", "Bonds", "Notes"});
  companies.Print(out);
  std::string tiles;
  for (const HexId id : game.data().hexes.ids()) {
    const HexState& hex = game.hex(id);
    if (!hex.tile) continue;
    Append(tiles, fmt::format("{} {}/{}", game.data().hexes[id].name,
                              game.data().tiles[hex.tile].name, hex.rotation));
  }
  out << "\nBank: " << (game.data().bank == 0 ? "no limit" : std::to_string(game.Cash(kBank)))
      << '\n';
  PrintOrderAndSupply(table, out);
  out << "Tiles (tile/rotation): " << (tiles.empty() ? "none" : tiles) << '\n';
}

}  // namespace railhead::cli
