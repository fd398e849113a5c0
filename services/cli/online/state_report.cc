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

std::string UnlessZero(int amount) { return amount == 0 ? "" : to_string(amount); }

std::string PercentIn(const v1::GameState::Company& company, v1::Store store) {
  for (const v1::GameState::Holding& holding : company.holdings()) {
    if (holding.holder().store() != store) continue;
    return fmt::format("{}%{}", holding.certificates().percent(),
                       holding.certificates().doubles() > 0 ? "+" : "");
  }
  return {};
}

bool HasLines(const v1::Components& components) {
  return std::ranges::count(components.companies(), "line", &v1::Components::Company::kind) > 0;
}

bool HasLastCertificates(const v1::Components& components) {
  return std::ranges::any_of(components.companies(), [](const v1::Components::Company& company) {
    return company.certificates().doubles() > 0;
  });
}

void PrintPlayers(std::ostream& out, const v1::GetGameResponse& game) {
  const v1::GameState& state = game.state();
  Table table({"Player", "Cash", "Loans", "Worth", "Certs",
               HasLastCertificates(game.components()) ? "Shares (* president, + last certificate)"
                                                      : "Shares (* president)",
               "Privates"});
  for (int seat = 0; seat < state.players_size(); ++seat) {
    const auto is_player = [seat](const v1::Party& party) {
      return party.has_seat() && party.seat() == seat;
    };
    Words shares;
    for (const v1::GameState::Company& company : state.companies()) {
      for (const v1::GameState::Holding& holding : company.holdings()) {
        if (!is_player(holding.holder())) continue;
        const v1::CertificateBundle& held = holding.certificates();
        shares.push_back(fmt::format("{}:{}{}{}", company.name(), held.percent(),
                                     held.president() ? "*" : "", held.doubles() > 0 ? "+" : ""));
      }
    }
    Words privates;
    for (const v1::GameState::Private& owned : state.privates()) {
      if (is_player(owned.owner())) privates.push_back(owned.name());
    }
    const v1::GameState::Player& player = state.players(seat);
    table.AddRow({game.game().players(seat).name() + (player.bankrupt() ? " (bankrupt)" : ""),
                  to_string(player.cash()), UnlessZero(player.loans()),
                  to_string(state.progress().scores(seat)),
                  fmt::format("{}/{}", player.certificates(), state.certificate_limit()),
                  Spaced(shares), Spaced(privates)});
  }
  table.DropIfEmpty({"Loans"});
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

std::string NotesOn(const v1::GameState::Company& company) {
  Words notes;
  if (company.has_permit()) notes.emplace_back("E token");
  if (!company.marked_hex().empty()) notes.push_back("port " + company.marked_hex());
  if (company.debt() > 0) notes.push_back("owes " + to_string(company.debt()));
  return fmt::format("{}", fmt::join(notes, ", "));
}

// Who holds it and what it has, then how it runs.
Words CompanyRow(const v1::GetGameResponse& game, int place) {
  const v1::GameState::Company& company = game.state().companies(place);
  const std::string& kind = game.components().companies(place).kind();
  const bool is_line = kind == "line";
  const bool is_municipal = kind == "municipal";
  const bool has_lines = kind == "major" && HasLines(game.components());
  std::string president = kind == "national" ? "(the state)" : is_municipal ? "(the city)" : "";
  if (company.has_president() && !is_line)
    president = game.game().players(company.president()).name();
  int box = 0;
  for (const v1::GameState::Company& line : game.state().companies()) {
    if (line.parent() == company.name()) box += line.cash();
  }
  return {(is_line ? "  line " : "") + company.name(),
          president,
          is_line || is_municipal ? "" : to_string(company.cash()),
          has_lines ? to_string(box) : "",
          UnlessZero(company.loans()),
          UnlessZero(company.price()),
          UnlessZero(company.par()),
          PercentIn(company, v1::STORE_BANK),
          PercentIn(company, v1::STORE_POOL),
          has_lines ? "" : UnlessZero(company.last_revenue()),
          is_municipal ? "" : Spaced(company.trains()),
          is_municipal || has_lines ? "" : to_string(company.tokens_left()),
          kind == "national" || company.status() == "floated"
              ? StationsOf(company.name(), game.state())
              : "(not floated)",
          NotesOn(company)};
}

void PrintCompanies(std::ostream& out, const v1::GetGameResponse& game) {
  const v1::Components& components = game.components();
  const auto& companies = game.state().companies();
  Table table({"Company", "President", "Cash", "Revenue box",
               components.loans().share_penalty() > 0 ? "Bonds" : "Loans", "Price", "Par",
               components.incremental_capital() ? "Treasury" : "Bank", "Pool", "Last run",
               Capitalised(components.train_word() + "s"), "Tokens", "Stations", "Notes"});
  bool any = false;
  for (int place = 0; place < companies.size(); ++place) {
    const std::string& kind = components.companies(place).kind();
    const bool is_public = kind == "national" || kind == "municipal";
    if (kind == "line" || (!is_public && (!companies[place].has_president() ||
                                          companies[place].status() == "closed")))
      continue;
    any = true;
    table.AddRow(CompanyRow(game, place));
    for (int line = 0; line < companies.size(); ++line) {
      if (companies[line].parent() == companies[place].name()) table.AddRow(CompanyRow(game, line));
    }
  }
  if (!any) return;
  table.DropIfEmpty({"Revenue box", "Notes"});
  if (!components.has_loans()) table.DropIfEmpty({"Loans"});
  out << '\n';
  table.Print(out);
}

void PrintCompaniesOnOffer(std::ostream& out, const v1::GetGameResponse& game) {
  Words listed;
  for (const std::string& name : game.state().on_offer()) {
    const auto& companies = game.components().companies();
    const auto printed = std::ranges::find(companies, name, &v1::Components::Company::name);
    const v1::GameState::Company& company =
        game.state().companies(static_cast<int>(printed - companies.begin()));
    Words facts = {printed->has_home() ? "home " + printed->home().hex() : "chooses its home"};
    if (printed->founding_fee() > 0) {
      facts.push_back(
          fmt::format("fee {}{}", game.components().currency(), printed->founding_fee()));
    }
    if (company.locked() || company.status() == "closed") facts.emplace_back("not yet");
    listed.push_back(fmt::format("{} ({})", name, fmt::join(facts, ", ")));
  }
  if (listed.empty()) return;
  out << Printable(fmt::format(
             "{}: {}", HasLines(game.components()) ? "Lines on offer" : "To be founded, in order",
             fmt::join(listed, ", ")))
      << '\n';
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

// For trains whose prices go by the company round.
void PrintPriceSchedule(std::ostream& out, const v1::GetGameResponse& game) {
  const auto& trains = game.components().trains();
  int rounds = 0;
  for (const v1::Components::Train& train : trains)
    rounds = std::max(rounds, train.round_prices_size());
  Words headings = {Capitalised(game.components().train_word()), "Left", "Each run"};
  for (int round = 1; round <= rounds; ++round) headings.push_back(fmt::format("CR {}", round));
  Table table(headings);
  for (int place = 0; place < trains.size(); ++place) {
    if (trains[place].round_prices().empty()) continue;
    const v1::GameState::TrainSupply& supply = game.state().trains(place);
    Words row = {supply.train(), to_string(supply.in_bank()),
                 supply.run_adjustment() == 0 ? "0" : fmt::format("{:+}", supply.run_adjustment())};
    for (const int price : trains[place].round_prices()) row.push_back(UnlessZero(price));
    table.AddRow(row);
  }
  table.Print(out);
}

void PrintTrainsForSale(std::ostream& out, const v1::GetGameResponse& game) {
  if (!game.components().trains(0).round_prices().empty()) {
    PrintPriceSchedule(out, game);
    return;
  }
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

std::string BankNote(const v1::GetGameResponse& game) {
  if (game.components().bank() == 0) return "The bank has no limit";
  if (game.state().bank_broken()) return "The bank is broken";
  return fmt::format("The bank has {}{}", game.components().currency(), game.state().bank_cash());
}

std::string OrderNote(const v1::GetGameResponse& game) {
  Words order;
  for (const int seat : game.state().playing_order())
    order.push_back(game.game().players(seat).name());
  if (order.empty()) return game.game().players(game.state().priority()).name() + " has priority";
  return fmt::format("The playing order is {}", fmt::join(order, ", "));
}

}  // namespace

void PrintState(std::ostream& out, const v1::GetGameResponse& game) {
  const v1::Progress& progress = game.state().progress();
  out << Printable(fmt::format("{}, {}, phase {}. {}. {}.", game.components().title(),
                               progress.round().name(), progress.phase(), BankNote(game),
                               OrderNote(game)))
      << "\n\n";
  PrintPlayers(out, game);
  PrintCompanies(out, game);
  PrintPrivates(out, game);
  out << '\n';
  PrintTrainsForSale(out, game);
  PrintCompaniesOnOffer(out, game);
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

}  // namespace railhead::cli
