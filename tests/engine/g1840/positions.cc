#include "tests/engine/g1840/positions.h"

#include <algorithm>
#include <stdexcept>

#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/run_problem.h"
#include "engine/mechanics/tiles.h"
#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {
namespace {

constexpr Name kPlayers[] = {"Ana", "Ben", "Cy", "Dee", "Eve", "Flo"};
constexpr Name kCompanies[] = {"WT", "SJE", "BBG", "WKB", "DT K&C", "GWStStB"};
constexpr Name kDeck[] = {"4", "5", "6",  "7",  "15", "18", "1",  "2",  "3",
                          "8", "9", "10", "11", "12", "13", "14", "16", "17"};

Scenario Seated(int players, const std::vector<Name>& variants) {
  const std::vector<std::string> lines =
      LineNames(MapOf({.players = players, .options = {variants.begin(), variants.end()}}));
  std::vector<Name> draws(kCompanies, kCompanies + players);
  for (const Name line : kDeck) {
    if (std::ranges::count(lines, line) > 0) draws.push_back(line);
  }
  return {"1840", {kPlayers, kPlayers + players}, variants, 0, draws};
}

template <typename Parties>
std::string Listed(const NameBook& names, const Parties& parties) {
  std::string list;
  for (const Party party : parties) list += (list.empty() ? "" : " ") + names.NameOf(party);
  return list;
}

}  // namespace

Outcome Tramways::Dividend(Money amount) {
  return Play(PayDividend{DividendKind::kAmount, amount});
}

Outcome Tramways::Assign(const std::vector<std::pair<Name, Name>>& lines_and_trams) {
  AssignTrains plan;
  for (const auto& [line, tram] : lines_and_trams)
    plan.assignments.push_back({names().CompanyOf(line), names().TrainOf(tram)});
  return Play(plan);
}

Outcome Tramways::RemoveMarker(Name city) {
  return Play(railhead::RemoveMarker{names().StopOf(city)});
}

Outcome Tramways::ReplaceMarker(Name city) {
  return Play(railhead::PlaceStation{.city = names().StopOf(city), .replaces_marker = true});
}

Outcome Tramways::RunBest() {
  return Play(BestRun(view(), WhoActs(names().rules(), view().state()).company));
}

void Tramways::ActFor(Party owner) {
  const std::string name = names().NameOf(owner);
  if (owner.seat()) As(name);
  if (owner.company()) As(President(name), name);
}

Outcome Tramways::Scrap(Name holder, Name tram) {
  const CompanyId id = names().CompanyOf(holder);
  ActFor(view().Purse(id));
  return Play(DiscardTrain{names().TrainOf(tram), view().company(id).parent ? id : CompanyId()});
}

Outcome Tramways::Return(Name private_company) {
  const PrivateId id = names().PrivateOf(private_company);
  ActFor(view().Owner(id));
  return Play(ReturnPrivate{id});
}

void Tramways::MakeIdleMove() {
  if (OfferCount(MoveKinds::Of<railhead::Pass>()) > 0) {
    Pass();
  } else if (OfferCount(MoveKinds::Of<RunTrains>()) > 0) {
    RunBest();
  } else {
    Play(ListOffers(names().rules(), view().state()).at(0).action.move);
  }
}

Tramways& Tramways::PlayTo(Name goal) {
  constexpr int kMostMoves = 500;
  for (int moves = 0; Waits() != goal && RoundName() != goal; ++moves) {
    if (moves == kMostMoves || view().finished())
      throw std::logic_error("never came to " + std::string(goal));
    MakeIdleMove();
  }
  return *this;
}

Money Tramways::RevenueBox(Name company) const {
  Money box = 0;
  for (const CompanyId line : LinesOf(view(), names().CompanyOf(company))) box += view().Cash(line);
  return box;
}

int Tramways::PlayerLoans(Name player) const {
  return view().state().players[names().SeatOf(player)].loans;
}

std::string Tramways::Lines(Name company) const {
  return Listed(names(), LinesOf(view(), names().CompanyOf(company)));
}

std::string Tramways::LinesOnOffer() const { return Listed(names(), view().state().on_offer); }

std::string Tramways::PlayingOrder() const {
  return Listed(names(), view().state().calendar.playing_order);
}

Tramways NewGame(int players, const std::vector<Name>& variants) {
  return Tramways(Seated(players, variants).Opening());
}

Vienna::Vienna(const std::vector<Name>& variants, int players)
    : scenario_(Seated(players, variants)) {
  for (int seat = 0; seat < players; ++seat)
    scenario_.JustFloated(kCompanies[seat], {std::max(100 - 10 * seat, 70), kPlayers[seat], 500});
}

Vienna& Vienna::Line(Name line, Name company, Name tram) {
  Context game = scenario_.Edit();
  const CompanyId id = scenario_.names().CompanyOf(line);
  Company& owned = game.edit(id);
  owned.status = CompanyStatus::kFloated;
  owned.parent = scenario_.names().CompanyOf(company);
  owned.president = game.company(owned.parent).president;
  game.edit().on_offer.erase_if([&](CompanyId other) { return other == id; });
  return tram.empty() ? *this : Spare(line, {tram});
}

Vienna& Vienna::Spare(Name company, const std::vector<Name>& trams) {
  scenario_.Trains(company, trams);
  for (const Name tram : trams) NewestTram(tram);
  return *this;
}

Vienna& Vienna::NewestTram(Name tram) {
  TrainId& newest = scenario_.Edit().edit().calendar.newest_train;
  newest = std::max(newest, scenario_.names().TrainOf(tram));
  return *this;
}

Vienna& Vienna::TramsLeft(Name tram, int copies) {
  scenario_.NewTrainsLeft(tram, copies);
  return *this;
}

Vienna& Vienna::Price(Name company, Money price, int row) {
  Context game = scenario_.Edit();
  Cell cell{static_cast<std::int8_t>(row), 0};
  while (game.data().market.rows.at(row).at(cell.column).price != price) ++cell.column;
  PlaceMarker(game, scenario_.names().CompanyOf(company), cell);
  return *this;
}

Vienna& Vienna::Cash(Name party, Money cash) {
  scenario_.Cash(party, cash);
  return *this;
}

Vienna& Vienna::Holds(Name player, Name company, Percent percent) {
  scenario_.Holds(player, company, percent);
  return *this;
}

Vienna& Vienna::Owns(Name owner, Name private_company) {
  scenario_.Owns(owner, private_company);
  return *this;
}

Vienna& Vienna::Tile(Name hex, Name tile, int rotation) {
  scenario_.Tile(hex, tile, rotation);
  return *this;
}

Vienna& Vienna::Built(const std::vector<Name>& hexes) {
  const NameBook& names = scenario_.names();
  for (const Name hex : hexes) {
    for (const Name tile : {"L1", "L2", "L3", "L4"}) {
      for (int rotation = 0; rotation < kEdges; ++rotation) {
        if (!CheckTileFits(scenario_.Edit(), {names.HexOf(hex), names.TileOf(tile), rotation}))
          Tile(hex, tile, rotation);
      }
    }
    if (!scenario_.Edit().hex(names.HexOf(hex)).tile)
      throw std::invalid_argument("no framed tile fits " + std::string(hex));
  }
  return *this;
}

Vienna& Vienna::Stations(Name line, const std::vector<Name>& cities) {
  for (const Name city : cities) scenario_.Station(line, city);
  return *this;
}

Vienna& Vienna::AllLinesSold() {
  for (int line = 0; line < 9; ++line) Line(std::to_string(line + 1), kCompanies[line / 3]);
  return *this;
}

// Turns the calendar on, and drops what it raises for the rounds before.
Tramways Vienna::In(Name round) const {
  const NameBook& names = scenario_.names();
  State state = scenario_.Opening().view().state();
  const Ledger ledger = state.ledger;
  Events events;
  Context game(names.data(), state, events);
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == kBank) ClosePrivate(game, id);
  }
  while (state.frames.size() > 1) state.frames.pop_back();
  while (RoundName(state.calendar.round) != round) {
    if (game.finished()) throw std::invalid_argument("no round is called " + std::string(round));
    game.raised().clear();
    names.rules().step(state.frames[0].step).Advance(game, state.frames[0]);
  }
  for (auto& raised = game.raised(); !raised.empty(); raised.pop_back())
    state.frames.push_back(raised.back());
  state.ledger = ledger;
  events.clear();
  Resume(names.rules(), state, events);
  return Tramways({names, state, events});
}

Vienna Belvedere(Name tram, const std::vector<Name>& variants) {
  return Vienna(variants)
      .Line("18", "WT", tram)
      .Tile("I21", "5", 4)
      .Tile("I23", "3", 1)
      .Tile("H24", "4", 1);
}

Vienna Ring(Name tram, const std::vector<Name>& variants) {
  return Vienna(variants)
      .Line("7", "WT", tram)
      .Tile("F14", "57", 1)
      .Tile("F16", "4", 1)
      .Tile("F18", "57", 1)
      .Tile("F20", "57", 1)
      .Tile("F22", "5", 1);
}

}  // namespace railhead::g1840
