#include "tests/engine/support/scenario.h"

#include <stdexcept>
#include <string>

#include "engine/mechanics/closing.h"
#include "engine/mechanics/holdings.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"

namespace railhead {
namespace {

void Require(bool holds, Name subject, Name fault) {
  if (!holds) throw std::invalid_argument(std::string(subject) + ": " + std::string(fault));
}

Cell FindCell(const MarketData& market, const Charter& charter) {
  if (const auto par = FindParCell(market, charter.price); par && !charter.row) return *par;
  for (int row = 0; row < std::ssize(market.rows); ++row) {
    for (int column = 0; column < std::ssize(market.rows[row]); ++column) {
      const Cell cell{static_cast<std::int8_t>(row), static_cast<std::int8_t>(column)};
      if (market[cell].price == charter.price && charter.row.value_or(row) == row) return cell;
    }
  }
  throw std::invalid_argument("the market has no such cell of " + std::to_string(charter.price));
}

Money ParOf(const MarketData& market, const Charter& charter) {
  if (charter.par > 0) return charter.par;
  return FindParCell(market, charter.price) ? charter.price : market[market.par_cells[0]].price;
}

}  // namespace

Scenario::Scenario(Name title, const std::vector<Name>& players, const std::vector<Name>& variants,
                   std::uint64_t seed, const std::vector<Name>& draws)
    : names_(title, players, variants, seed, draws), state_(Start(names_.rules(), events_)) {}

Scenario& Scenario::Phase(Name phase) {
  state_.calendar.phase = names_.PhaseOf(phase);
  const PhaseData& data = names_.data().phases[state_.calendar.phase];
  for (const TrainId id : names_.data().trains.ids()) {
    const TrainData& train = names_.data().trains[id];
    if (id > data.train_id || train.price == 0) continue;
    NewTrainsLeft(train.name, id == data.train_id ? train.copies - data.nth : 0);
  }
  return *this;
}

Scenario& Scenario::InSet(int set, int operating_round) {
  operating_round_ = operating_round;
  set_ = set;
  return *this;
}

Scenario& Scenario::CertificateLimit(int limit) {
  state_.certificate_limit = limit;
  return *this;
}

Scenario& Scenario::Cash(Name party, Money cash) {
  const Party holder = names_.PartyOf(party);
  state_.ledger.Transfer(holder, kBank, state_.ledger.Balance(holder));
  state_.ledger.Transfer(kBank, holder, cash);
  return *this;
}

Scenario& Scenario::BankCash(Money cash, Name keeper) {
  state_.ledger.Transfer(kBank, names_.PartyOf(keeper), state_.ledger.Balance(kBank) - cash);
  return *this;
}

Scenario& Scenario::Founded(Name company, const Charter& charter) {
  const CompanyId id = names_.CompanyOf(company);
  Context game = Edit();
  Company& founded = game.edit(id);
  Require(founded.status == CompanyStatus::kUnfounded, company, "is founded twice");
  founded.status = CompanyStatus::kFounded;
  founded.president = names_.SeatOf(charter.president);
  founded.par = ParOf(game.data().market, charter);
  MoveCertificates(game, id, kBank, founded.president, Certificates::President());
  PlaceMarker(game, id, FindCell(game.data().market, charter));
  founded.founding_rank = founded.arrival;
  state_.on_offer.erase_if([&](CompanyId other) { return other == id; });
  if (!charter.home.empty()) Station(company, charter.home);
  return Cash(company, charter.cash).Trains(company, charter.trains);
}

Scenario& Scenario::JustFloated(Name company, const Charter& charter) {
  Founded(company, charter);
  state_.companies[names_.CompanyOf(company)].status = CompanyStatus::kFloated;
  return *this;
}

Scenario& Scenario::Floated(Name company, const Charter& charter) {
  JustFloated(company, charter);
  Context game = Edit();
  PlaceHome(game, names_.CompanyOf(company));
  game.edit(names_.CompanyOf(company)).has_operated = true;
  return *this;
}

Scenario& Scenario::Unlocked(Name company) {
  state_.companies[names_.CompanyOf(company)].locked = false;
  return *this;
}

Scenario& Scenario::Holds(Name holder, Name company, Percent percent) {
  return Holds(holder, company, percent, {percent % kShare / kHalfShare});
}

Scenario& Scenario::Holds(Name holder, Name company, Percent percent, HalfShares halves) {
  const CompanyId id = names_.CompanyOf(company);
  const Party party = names_.PartyOf(holder);
  Context game = Edit();
  const auto take = [&](Certificates one) {
    const Party from = game.company(id).HeldBy(kBank).Includes(one) ? kBank : kReserve;
    Require(game.company(id).HeldBy(from).Includes(one), company, "has too few certificates");
    MoveCertificates(game, id, from, party, one);
  };
  while (game.company(id).HeldBy(party).halves < halves.count) take(Certificates::Ordinary(0, 1));
  while (game.PercentHeld(party, id) < percent) take(Certificates::Ordinary(1));
  Require(game.PercentHeld(party, id) == percent, holder, "already holds more");
  return *this;
}

Scenario& Scenario::HoldsDouble(Name holder, Name company) {
  const CompanyId id = names_.CompanyOf(company);
  Context game = Edit();
  Require(game.company(id).HeldBy(kBank).doubles > 0, company, "has too few certificates");
  MoveCertificates(game, id, kBank, names_.PartyOf(holder), Certificates::Double());
  return *this;
}

Scenario& Scenario::Owns(Name owner, Name private_company) {
  const PrivateId id = names_.PrivateOf(private_company);
  state_.privates[id].owner = names_.PartyOf(owner);
  if (const CompanyId minor = names_.data().privates[id].minor_id) {
    state_.companies[minor].status = CompanyStatus::kFloated;
    state_.companies[minor].president = names_.SeatOf(owner);
  }
  return *this;
}

Scenario& Scenario::Trains(Name holder, const std::vector<Name>& trains) {
  Context game = Edit();
  for (const Name name : trains) {
    const TrainId train = names_.TrainOf(name);
    const Party from = state_.boxed_trains[train] > 0 ? kBox : kBank;
    Require(TrainsOf(game, from)[train] > 0, name, "has no copy left");
    MoveTrain(game, train, from, names_.PartyOf(holder));
  }
  return *this;
}

Scenario& Scenario::NewTrainsLeft(Name train, int copies) {
  const TrainId id = names_.TrainOf(train);
  Require(state_.new_trains[id] >= copies, train, "has fewer copies left");
  Context game = Edit();
  while (state_.new_trains[id] > copies) MoveTrain(game, id, kBank, kBox);
  return *this;
}

Scenario& Scenario::Tile(Name hex, Name tile, int rotation) {
  const HexId place = names_.HexOf(hex);
  const TileId id = names_.TileOf(tile);
  const unsigned exits = RotateEdges(names_.data().tiles[id].face.exits, rotation);
  Require((exits & ~names_.data().hexes[place].open_edges) == 0, hex, "has track to a closed edge");
  Require(state_.tiles_left[id] > 0, tile, "has no copy left");
  HexState& laid = state_.board[place];
  if (laid.tile) ++state_.tiles_left[laid.tile];
  --state_.tiles_left[id];
  laid.tile = id;
  laid.rotation = static_cast<std::uint8_t>(rotation);
  if (names_.data().tiles[id].face.stops.size() == 1) {
    for (const CompanyId resident : names_.data().hexes[place].homes)
      state_.companies[resident].home_stop = 0;
  }
  return *this;
}

Scenario& Scenario::Station(Name company, Name city) {
  Context game = Edit();
  const CompanyId id = names_.CompanyOf(company);
  Require(game.company(id).tokens_left > 0, company, "has no token left");
  const StopRef stop = names_.StopOf(city);
  if (stop == HomeOf(game, id)) game.edit(id).home_placed = true;
  BuildStation(game, id, stop, 0);
  return *this;
}

Scenario& Scenario::Loans(Name company, int loans) {
  state_.companies[names_.CompanyOf(company)].loans = static_cast<std::uint8_t>(loans);
  return *this;
}

Scenario& Scenario::Permit(Name company) {
  state_.companies[names_.CompanyOf(company)].has_permit = true;
  return *this;
}

Scenario& Scenario::Revenue(Name company, Money revenue) {
  state_.companies[names_.CompanyOf(company)].last_revenue = revenue;
  return *this;
}

void Scenario::CloseUnowned() {
  Context game = Edit();
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) != kBank) continue;
    if (const CompanyId minor = game.data().privates[id].minor_id) CloseCompany(game, minor, minor);
    ClosePrivate(game, id);
  }
}

// The rounds before the wanted one pass in the first phase, where their end exports no train and
// triggers no ending.
Progress Scenario::AdvanceTop(Context& game) {
  Calendar& calendar = state_.calendar;
  const bool is_early =
      calendar.round.set < set_ ||
      (calendar.round.kind == RoundKind::kOperating && calendar.round.number < operating_round_);
  const PhaseId phase = calendar.phase;
  if (is_early) calendar.phase = PhaseId(0);
  Frame& top = state_.frames.back();
  const Progress progress = names_.rules().step(top.step).Advance(game, top);
  if (is_early) calendar.phase = phase;
  return progress;
}

// Advances the top frame, dropping all that it raises, until it raises the wanted step. What is
// raised to follow that step is kept.
void Scenario::Enter(Name step, CompanyId company) {
  for (;;) {
    Context game = Edit();
    const Progress progress = AdvanceTop(game);
    const Round round = state_.calendar.round;
    const bool is_due =
        round.set >= set_ && (round.number == 0 || round.number >= operating_round_);
    for (const Frame& raised : game.raised()) {
      if (names_.rules().step(raised.step).name() == step && raised.company == company && is_due) {
        for (const Frame* next = game.raised().end(); next != &raised;)
          state_.frames.push_back(*--next);
        return;
      }
    }
    Require(progress == Progress::kAgain && state_.calendar.round.set <= set_ && !game.finished(),
            step, "never comes");
  }
}

void Scenario::EnterRound(Name step) {
  CloseUnowned();
  state_.calendar.top_price_reached = state_.calendar.top_price_came_first = false;
  state_.frames.erase_if([](const Frame& frame) { return frame.done; });
  while (state_.frames.size() > 1) state_.frames.pop_back();
  Enter(step);
  for (Company& company : state_.companies.values) {
    if (!company.has_operated) company.floated_after = state_.calendar.operating_rounds_ended;
  }
}

void Scenario::EnterTurn(Name company) {
  EnterRound("operating_round");
  const Ledger before_income = state_.ledger;
  const CompanyId id = names_.CompanyOf(company);
  const bool is_national = names_.data().companies[id].kind == CompanyKind::kNational;
  Enter(is_national ? "national_turn" : "operating_turn", id);
  state_.ledger = before_income;
}

Table Scenario::Play() {
  Events events;
  Resume(names_.rules(), state_, events);
  return {names_, state_, events};
}

Table Scenario::Opening() const { return {names_, state_, {}}; }

Table Scenario::StockTurnOf(Name player) const {
  Scenario scenario = *this;
  scenario.EnterRound("stock_round");
  scenario.state_.calendar.priority = names_.SeatOf(player);
  return scenario.Play();
}

Table Scenario::OperatingRound() const {
  Scenario scenario = *this;
  scenario.EnterRound("operating_round");
  return scenario.Play();
}

Table Scenario::MergerRound() const {
  Scenario scenario = *this;
  scenario.EnterRound("merger_round");
  return scenario.Play();
}

Table Scenario::TurnOf(Name company) const {
  Scenario scenario = *this;
  scenario.EnterTurn(company);
  return scenario.Play();
}

Table Scenario::StepOf(Name company, Name step) const {
  Scenario scenario = *this;
  scenario.EnterTurn(company);
  scenario.Enter(step, names_.CompanyOf(company));
  return scenario.Play();
}

}  // namespace railhead
