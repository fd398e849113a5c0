#include "services/wire/event.h"

#include "engine/text/vocabulary.h"
#include "services/wire/printed_names.h"

namespace railhead::wire {
namespace {

struct EventWriter {
  const TitleData& data;
  v1::Event& out;

  template <typename Message>
  Message& About(CompanyId company, Message* message) const {
    message->set_company(NameIn(data.companies, company));
    return *message;
  }
  template <typename Moved, typename Message>
  Message& Between(const Moved& moved, Message* message) const {
    *message->mutable_from() = ToWire(data, moved.from);
    *message->mutable_to() = ToWire(data, moved.to);
    return *message;
  }

  void operator()(const CashMoved& cash) const {
    auto& event = Between(cash, out.mutable_cash_moved());
    event.set_amount(cash.amount);
    event.set_reason(std::string(CashReasonName(cash.reason)));
  }
  void operator()(const CertificatesMoved& moved) const {
    auto& event = Between(moved, &About(moved.company, out.mutable_certificates_moved()));
    *event.mutable_certificates() = ToWire(data.companies[moved.company], moved.certificates);
  }
  void operator()(const PrivateMoved& moved) const {
    Between(moved, out.mutable_private_moved())
        .set_private_company(NameIn(data.privates, moved.private_company));
  }
  void operator()(const TrainMoved& moved) const {
    auto& event = Between(moved, out.mutable_train_moved());
    event.set_train(NameIn(data.trains, moved.train));
    event.set_price(moved.price);
  }
  void operator()(const BidPlaced& bid) const {
    out.mutable_bid_placed()->set_seat(bid.by.index());
    *out.mutable_bid_placed()->mutable_bid() =
        ToWire(data, Bid{bid.lot, bid.amount, bid.company, bid.package});
  }
  void operator()(const PlayerPassed& pass) const {
    out.mutable_player_passed()->set_seat(pass.seat.index());
  }
  void operator()(const CompanyFounded& founded) const {
    About(founded.company, out.mutable_company_founded()).set_par(founded.par);
  }
  void operator()(const CompanyFloated& floated) const {
    About(floated.company, out.mutable_company_floated());
  }
  void operator()(const CompanyClosed& closed) const {
    About(closed.company, out.mutable_company_closed())
        .set_merged_into(NameIn(data.companies, closed.merged_into));
  }
  void operator()(const PresidentChanged& change) const {
    About(change.company, out.mutable_president_changed()).set_president(change.president.index());
  }
  void operator()(const PriceMoved& price) const {
    auto& event = About(price.company, out.mutable_price_moved());
    event.set_from(price.from);
    event.set_to(price.to);
  }
  void operator()(const TileLaid& laid) const {
    auto& event = About(laid.company, out.mutable_tile_laid());
    event.set_hex(NameIn(data.hexes, laid.hex));
    event.set_tile(NameIn(data.tiles, laid.tile));
    event.set_rotation(laid.rotation);
  }
  void operator()(const StationPlaced& station) const {
    *About(station.company, out.mutable_station_placed()).mutable_city() =
        ToWire(data, station.city);
  }
  void operator()(const StationRemoved& station) const {
    *About(station.company, out.mutable_station_removed()).mutable_city() =
        ToWire(data, station.city);
  }
  void operator()(const RouteRan& ran) const {
    auto& event = About(ran.company, out.mutable_route_ran());
    event.set_train(NameIn(data.trains, ran.train));
    event.set_revenue(ran.revenue);
  }
  void operator()(const RevenueDistributed& run) const {
    auto& event = About(run.company, out.mutable_revenue_distributed());
    event.set_kind(ToWire(run.kind));
    event.set_revenue(run.revenue);
    event.set_paid(run.paid);
  }
  void operator()(const DealProposed& deal) const {
    out.mutable_deal_proposed()->set_by(deal.by.index());
    out.mutable_deal_proposed()->set_to(deal.to.index());
  }
  void operator()(const DealDeclined& deal) const {
    out.mutable_deal_declined()->set_by(deal.by.index());
  }
  void operator()(const PhaseBegan& began) const {
    out.mutable_phase_began()->set_phase(NameIn(data.phases, began.phase));
  }
  void operator()(const RoundBegan& began) const {
    *out.mutable_round_began()->mutable_round() = ToWire(began.round);
  }
  void operator()(const RoundEnded& ended) const {
    auto& event = *out.mutable_round_ended();
    *event.mutable_round() = ToWire(ended.round);
    for (const Seat seat : data.seats()) event.add_net_worth(ended.net_worth[seat]);
  }
  void operator()(const TurnBegan& turn) const { About(turn.company, out.mutable_turn_began()); }
  void operator()(const GameEnded& ended) const {
    out.mutable_game_ended()->set_reason(std::string(EndReasonName(ended.reason)));
  }
  void operator()(const LoansChanged& loans) const {
    auto& event = About(loans.company, out.mutable_loans_changed());
    event.set_from(loans.from);
    event.set_to(loans.to);
  }
  void operator()(const TileRemoved& removed) const {
    auto& event = *out.mutable_tile_removed();
    event.set_hex(NameIn(data.hexes, removed.hex));
    event.set_tile(NameIn(data.tiles, removed.tile));
    *event.mutable_to() = ToWire(data, removed.to);
  }
  void operator()(const CompanyOffered& offered) const {
    About(offered.company, out.mutable_company_offered());
  }
  void operator()(const LineAcquired& acquired) const {
    out.mutable_line_acquired()->set_line(NameIn(data.companies, acquired.line));
    out.mutable_line_acquired()->set_parent(NameIn(data.companies, acquired.parent));
  }
  void operator()(const HexMarked& marked) const {
    About(marked.company, out.mutable_hex_marked()).set_hex(NameIn(data.hexes, marked.hex));
  }
  void operator()(const PlayingOrderSet& set) const {
    for (const Seat seat : set.order) out.mutable_playing_order_set()->add_seats(seat.index());
  }
  void operator()(const PlayerLeft& left) const {
    out.mutable_player_left()->set_seat(left.seat.index());
  }
  void operator()(const MergerUndone& undone) const {
    out.mutable_merger_undone()->set_major(NameIn(data.companies, undone.major));
  }
};

}  // namespace

v1::Event ToWire(const TitleData& data, const text::Narrator& narrator, const Event& event) {
  v1::Event out;
  out.set_description(narrator.Describe(event));
  std::visit(EventWriter{data, out}, event);
  return out;
}

v1::Round ToWire(Round round) {
  v1::Round out;
  out.set_kind(std::string(text::Word(round.kind)));
  out.set_set(round.set);
  out.set_number(round.number);
  out.set_name(RoundName(round));
  return out;
}

v1::CertificateBundle ToWire(const CompanyData& company, Certificates certificates) {
  v1::CertificateBundle out;
  out.set_percent(certificates.percent(company.president_percent));
  out.set_president(certificates.president > 0);
  out.set_shares(certificates.shares);
  out.set_halves(certificates.halves);
  out.set_doubles(certificates.doubles);
  return out;
}

}  // namespace railhead::wire
