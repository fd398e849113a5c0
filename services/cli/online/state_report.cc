#include "services/cli/online/state_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "services/cli/online/formats.h"
#include "services/cli/table.h"

namespace railhead::cli {
namespace {

using Words = std::vector<std::string>;
using std::to_string;

template <typename List>
std::string Spaced(const List& words) {
  return fmt::format("{}", fmt::join(words, " "));
}

std::string PercentIn(const v1::GameState::Company& company, v1::Store store) {
  for (const v1::GameState::Holding& holding : company.holdings()) {
    if (holding.holder().store() == store) return to_string(holding.certificates().percent()) + "%";
  }
  return {};
}

void PrintPlayers(std::ostream& out, const v1::Game& game, const v1::GameState& state) {
  Table table({"Player", "Cash", "Worth", "Certs", "Shares (* president)", "Privates"});
  for (int seat = 0; seat < game.players_size(); ++seat) {
    const auto is_player = [seat](const v1::Party& party) {
      return party.has_seat() && party.seat() == seat;
    };
    Words shares;
    for (const v1::GameState::Company& company : state.companies()) {
      for (const v1::GameState::Holding& holding : company.holdings()) {
        if (!is_player(holding.holder())) continue;
        shares.push_back(fmt::format("{}:{}{}", company.name(), holding.certificates().percent(),
                                     holding.certificates().president() ? "*" : ""));
      }
    }
    Words privates;
    for (const v1::GameState::Private& owned : state.privates()) {
      if (is_player(owned.owner())) privates.push_back(owned.name());
    }
    const v1::GameState::Player& player = state.players(seat);
    table.AddRow({game.players(seat).name(), to_string(player.cash()),
                  to_string(state.progress().scores(seat)),
                  fmt::format("{}/{}", player.certificates(), state.certificate_limit()),
                  Spaced(shares), Spaced(privates)});
  }
  table.Print(out);
}

std::string StationsOf(const std::string& company, const v1::GameState& state) {
  Words hexes;
  for (const v1::GameState::Hex& hex : state.hexes()) {
    for (const v1::GameState::Station& station : hex.stations()) {
      if (station.company() == company) hexes.push_back(hex.name());
    }
  }
  return Spaced(hexes);
}

void PrintCompanies(std::ostream& out, const v1::GetGameResponse& game) {
  const v1::GameState& state = game.state();
  const auto with_loans = [&game](Words row, const std::string& loans) {
    constexpr int kAfterCash = 3;
    if (game.components().has_loans()) row.insert(row.begin() + kAfterCash, loans);
    return row;
  };
  Table table(with_loans({"Company", "President", "Cash", "Price", "Par",
                          game.components().incremental_capital() ? "Treasury" : "Bank", "Pool",
                          "Last run", "Trains", "Tokens", "Stations"},
                         "Loans"));
  bool any = false;
  for (int place = 0; place < state.companies_size(); ++place) {
    const v1::GameState::Company& company = state.companies(place);
    const bool national = game.components().companies(place).kind() == "national";
    if (!national && (!company.has_president() || company.status() == "closed")) continue;
    any = true;
    const auto unless_zero = [](int amount) { return amount == 0 ? "" : to_string(amount); };
    table.AddRow(with_loans(
        {company.name(), national ? "(the state)" : game.game().players(company.president()).name(),
         to_string(company.cash()), unless_zero(company.price()), unless_zero(company.par()),
         PercentIn(company, v1::STORE_BANK), PercentIn(company, v1::STORE_POOL),
         unless_zero(company.last_revenue()), Spaced(company.trains()),
         to_string(company.tokens_left()),
         national || company.status() == "floated" ? StationsOf(company.name(), state)
                                                   : "(not floated)"},
        unless_zero(company.loans())));
  }
  if (!any) return;
  out << '\n';
  table.Print(out);
}

// Those that no player holds: the players' own are listed with them.
void PrintPrivates(std::ostream& out, const v1::GetGameResponse& game) {
  const std::string& currency = game.components().currency();
  std::string_view gap = "\n";
  for (int place = 0; place < game.state().privates_size(); ++place) {
    const v1::GameState::Private& state = game.state().privates(place);
    const v1::Components::Private& printed = game.components().privates(place);
    if (state.owner().has_seat() || state.owner().store() == v1::STORE_BOX) continue;
    std::string line = state.owner().has_company()
                           ? fmt::format("{}, owned by {}", state.name(), state.owner().company())
                           : fmt::format("{}, for sale at {}{}", state.name(), currency,
                                         printed.opening_bid() - state.discount());
    for (const v1::GameState::StandingBid& bid : state.bids()) {
      line += fmt::format(", {} bids {}{}", game.game().players(bid.seat()).name(), currency,
                          bid.amount());
    }
    out << std::exchange(gap, "") << Printable(line + ". " + printed.description()) << '\n';
  }
}

void PrintTrainsForSale(std::ostream& out, const v1::GetGameResponse& game) {
  Words trains;
  for (int place = 0; place < game.state().trains_size(); ++place) {
    const v1::GameState::TrainSupply& supply = game.state().trains(place);
    const v1::Components::Train& printed = game.components().trains(place);
    const int price = printed.price();
    if (price == 0 || supply.in_bank() + supply.in_pool() == 0) continue;
    trains.push_back(
        fmt::format("{} ({} at {}{}{})", supply.train(),
                    printed.unlimited() ? "any number" : to_string(supply.in_bank()),
                    game.components().currency(), price,
                    supply.in_pool() > 0 ? fmt::format(", {} in the pool", supply.in_pool()) : ""));
  }
  if (!trains.empty()) out << Printable(fmt::format("Trains: {}", fmt::join(trains, ", "))) << '\n';
}

bool IsNews(const v1::Event& event, const v1::Action& action) {
  switch (event.what_case()) {
    case v1::Event::kCashMoved: {
      constexpr std::string_view kImplied[] = {"starting_cash",    "private", "private_income",
                                               "shares",           "train",   "dividend",
                                               "retained_revenue", "loan"};
      return std::ranges::count(kImplied, event.cash_moved().reason()) == 0;
    }
    case v1::Event::kPlayerPassed:
      return !action.has_pass() || event.player_passed().seat() != action.seat();
    case v1::Event::kCertificatesMoved:
      if (event.certificates_moved().from().store() == v1::STORE_BOX ||
          event.certificates_moved().to().store() == v1::STORE_BOX) {
        return false;
      }
      return !action.has_buy_shares() && !action.has_sell_shares() && !action.has_par();
    case v1::Event::kTrainMoved:
      return event.train_moved().to().store() == v1::STORE_BOX ||
             (!action.has_buy_train() && !action.has_discard_train());
    case v1::Event::kStationPlaced:
      return !action.has_place_station();
    case v1::Event::kCompanyFounded:
      return !action.has_par();
    case v1::Event::kBidPlaced:
    case v1::Event::kTileLaid:
    case v1::Event::kRoundEnded:
    case v1::Event::kTurnBegan:
      return false;
    default:
      return true;
  }
}

}  // namespace

void PrintState(std::ostream& out, const v1::GetGameResponse& game) {
  const v1::GameState& state = game.state();
  const std::string bank =
      state.bank_broken()
          ? "is broken"
          : fmt::format("has {}{}", game.components().currency(), state.bank_cash());
  out << Printable(fmt::format("{}, {}, phase {}. The bank {}. {} has priority.",
                               game.components().title(), state.progress().round().name(),
                               state.progress().phase(), bank,
                               game.game().players(state.priority()).name()))
      << "\n\n";
  PrintPlayers(out, game.game(), state);
  PrintCompanies(out, game);
  PrintPrivates(out, game);
  out << '\n';
  PrintTrainsForSale(out, game);
}

void PrintStandings(std::ostream& out, const v1::Game& game) {
  const v1::Progress& progress = game.progress();
  std::vector<int> seats(game.players_size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::sort(seats, {}, [&](int seat) { return std::pair(progress.places(seat), seat); });
  Table table({"Place", "Player", "Worth"});
  for (const int seat : seats) {
    table.AddRow({to_string(progress.places(seat)), game.players(seat).name(),
                  to_string(progress.scores(seat))});
  }
  table.Print(out);
}

void PrintEntry(std::ostream& out, const v1::LogEntry& entry, Detail detail) {
  out << fmt::format("{:>5}  {}\n", entry.sequence(), Printable(entry.description()));
  for (const v1::Event& event : entry.events()) {
    const std::string line = Printable(event.description());
    if (event.has_round_began() || event.has_phase_began() || event.has_game_ended()) {
      out << "       == " << line << " ==\n";
    } else if (detail == Detail::kEverything || IsNews(event, entry.action())) {
      out << "         " << line << '\n';
    }
  }
}

}  // namespace railhead::cli
