#include "services/wire/view.h"

#include "engine/flow/game.h"
#include "engine/mechanics/holdings.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"
#include "engine/mechanics/worth.h"
#include "engine/text/vocabulary.h"
#include "services/wire/action.h"
#include "services/wire/event.h"
#include "services/wire/printed_names.h"

namespace railhead::wire {
namespace {

void Write(const View& game, Seat seat, v1::GameState::Player& out) {
  const Player& player = game.state().players[seat];
  out.set_cash(game.Cash(seat));
  out.set_certificates(CertificateCount(game, seat));
  out.set_bankrupt(player.bankrupt);
  out.set_loans(player.loans);
  for (const CompanyId id : game.data().companies.ids()) {
    if ((player.sold_this_round & Bit(id)) != 0) {
      out.add_sold_this_round(NameIn(game.data().companies, id));
    }
  }
}

void WriteMarker(const View& game, CompanyId id, v1::GameState::Company& out) {
  const Company& company = game.company(id);
  out.set_par(company.par);
  out.set_price(game.Price(id));
  out.mutable_position()->set_row(company.cell.row);
  out.mutable_position()->set_column(company.cell.column);
  for (const CompanyId other_id : game.data().companies.ids()) {
    const Company& other = game.company(other_id);
    if (game.HasPrice(other_id) && other.cell == company.cell && other.arrival < company.arrival) {
      out.set_markers_above(out.markers_above() + 1);
    }
  }
}

void Write(const View& game, CompanyId id, v1::GameState::Company& out) {
  const TitleData& data = game.data();
  const Company& company = game.company(id);
  out.set_name(NameIn(data.companies, id));
  out.set_status(std::string(text::Word(company.status)));
  if (company.president) out.set_president(company.president.index());
  out.set_cash(game.Cash(id));
  if (game.HasPrice(id)) WriteMarker(game, id, out);

  const auto write_holding = [&](Party holder) {
    if (company.HeldBy(holder).empty()) return;
    v1::GameState::Holding& holding = *out.add_holdings();
    *holding.mutable_holder() = ToWire(data, holder);
    *holding.mutable_certificates() = ToWire(data.companies[id], company.HeldBy(holder));
  };
  for (const Seat seat : data.seats()) write_holding(seat);
  for (const Party store : {kBank, kPool, kReserve, kBox}) write_holding(store);

  for (const TrainId train : data.trains.ids()) {
    for (int copy = 0; copy < company.trains[train]; ++copy) {
      out.add_trains(NameIn(data.trains, train));
    }
  }
  out.set_train_limit(TrainLimit(game, id));
  out.set_tokens_left(company.tokens_left);
  if (company.tokens_left > 0) out.set_next_token_price(NextStationPrice(game, id));
  out.set_last_revenue(company.last_revenue);
  out.set_has_operated(company.has_operated);
  out.set_locked(company.locked);
  out.set_loans(company.loans);
  out.set_parent(NameIn(data.companies, company.parent));
  out.set_marked_hex(NameIn(data.hexes, company.marked_hex));
  out.set_has_permit(company.has_permit);
  out.set_debt(company.debt);
}

void Write(const View& game, PrivateId id, v1::GameState::Private& out) {
  const Private& private_company = game.state().privates[id];
  out.set_name(NameIn(game.data().privates, id));
  *out.mutable_owner() = ToWire(game.data(), private_company.owner);
  out.set_power_used(private_company.power_used);
  out.set_discount(private_company.discount);
  for (const Seat seat : game.data().seats()) {
    if (private_company.bids[seat] == 0) continue;
    v1::GameState::StandingBid& bid = *out.add_bids();
    bid.set_seat(seat.index());
    bid.set_amount(private_company.bids[seat]);
  }
}

void Write(const View& game, HexId id, v1::GameState::Hex& out) {
  const HexState& hex = game.hex(id);
  out.set_name(NameIn(game.data().hexes, id));
  out.set_tile(NameIn(game.data().tiles, hex.tile));
  out.set_rotation(hex.rotation);
  for (const Station& station : hex.stations) {
    v1::GameState::Station& written = *out.add_stations();
    written.set_company(NameIn(game.data().companies, station.company));
    written.set_stop(station.stop);
    written.set_slot(station.slot);
  }
}

void Write(const View& game, TrainId id, v1::GameState::TrainSupply& out) {
  out.set_train(NameIn(game.data().trains, id));
  out.set_in_bank(game.state().new_trains[id]);
  out.set_in_pool(game.state().pool_trains[id]);
  out.set_price(BankPrice(game, id));
  out.set_run_adjustment(RunAdjustment(game, id));
}

void WriteDeal(const View& game, const text::Narrator& narrator, v1::GameState::Deal& out) {
  const Proposal& proposal = game.state().proposal;
  const Action action{proposal.by, proposal.company,
                      std::visit([](const auto& deal) { return Move(deal); }, proposal.deal)};
  *out.mutable_action() = ToWire(game.data(), action);
  out.set_to(proposal.to.index());
  out.set_description(narrator.Describe(action));
}

}  // namespace

v1::Offer ToWire(const TitleData& data, const text::Narrator& narrator, const Offer& offer) {
  v1::Offer out;
  *out.mutable_action() = ToWire(data, offer.action);
  out.set_kind(std::string(MoveKindName(KindOf(offer.action.move))));
  if (offer.amount) {
    out.mutable_amount()->set_min(offer.amount->min);
    out.mutable_amount()->set_max(offer.amount->max);
    out.mutable_amount()->set_step(offer.amount->step);
  }
  out.set_cost(offer.cost);
  out.set_description(narrator.Describe(offer));
  return out;
}

v1::Progress ProgressOf(const Ruleset& rules, const State& state) {
  const View game(rules.data(), state);
  v1::Progress out;
  *out.mutable_round() = ToWire(state.calendar.round);
  out.set_phase(std::string(game.phase().name));
  if (const Waiting waiting = WhoActs(rules, state); waiting.seat) {
    out.mutable_waiting()->set_seat(waiting.seat.index());
    out.mutable_waiting()->set_company(NameIn(game.data().companies, waiting.company));
    out.mutable_waiting()->set_step(std::string(waiting.step));
    out.mutable_waiting()->set_automatic(waiting.company &&
                                         !game.company(waiting.company).president &&
                                         OpenKinds(rules, state).Has(KindOf(RunTrains{})));
  }
  for (const Seat seat : game.data().seats()) {
    out.add_scores(NetWorth(game, seat));
    out.add_places(Place(game, seat));
  }
  out.set_end_reason(std::string(EndReasonName(state.calendar.ended)));
  return out;
}

v1::GameState StateOf(const Ruleset& rules, const text::Narrator& narrator, const State& state) {
  const TitleData& data = rules.data();
  const View game(data, state);
  v1::GameState out;
  *out.mutable_progress() = ProgressOf(rules, state);
  out.set_bank_cash(game.Cash(kBank));
  out.set_bank_broken(game.BankIsBroken());
  out.set_priority(state.calendar.priority.index());
  out.set_certificate_limit(state.certificate_limit);
  for (const Seat seat : data.seats()) Write(game, seat, *out.add_players());
  for (const CompanyId id : data.companies.ids()) Write(game, id, *out.add_companies());
  for (const PrivateId id : data.privates.ids()) Write(game, id, *out.add_privates());
  for (const HexId id : data.hexes.ids()) {
    if (game.hex(id).tile || !game.hex(id).stations.empty()) Write(game, id, *out.add_hexes());
  }
  for (const TileId id : data.tiles.ids()) {
    (*out.mutable_tiles_left())[NameIn(data.tiles, id)] = state.tiles_left[id];
  }
  for (const TrainId id : data.trains.ids()) Write(game, id, *out.add_trains());
  for (const CompanyId id : state.on_offer) out.add_on_offer(NameIn(data.companies, id));
  for (const Seat seat : state.calendar.playing_order) out.add_playing_order(seat.index());
  if (state.proposal.to) WriteDeal(game, narrator, *out.mutable_deal());
  return out;
}

}  // namespace railhead::wire
