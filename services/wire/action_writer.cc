#include "services/wire/action.h"
#include "services/wire/printed_names.h"

namespace railhead::wire {
namespace {

struct MoveWriter {
  const TitleData& data;
  v1::Action& out;

  void operator()(const Pass&) const { out.mutable_pass(); }
  void operator()(const Bid& bid) const { *out.mutable_bid() = ToWire(data, bid); }
  void operator()(const Par& par) const {
    out.mutable_par()->set_company(NameIn(data.companies, par.company));
    out.mutable_par()->set_price(par.price);
  }
  void operator()(const BuyShares& buy) const {
    auto& move = *out.mutable_buy_shares();
    move.set_company(NameIn(data.companies, buy.company));
    *move.mutable_from() = ToWire(data, buy.from);
    move.set_percent(buy.percent);
    move.set_exchange_half(buy.swap);
  }
  void operator()(const SellShares& sale) const {
    auto& move = *out.mutable_sell_shares();
    move.set_company(NameIn(data.companies, sale.company));
    move.set_shares(sale.shares);
    move.set_halves(sale.halves);
    move.set_exchange_half(sale.swap);
    move.set_doubles(sale.doubles);
    move.set_presidency(sale.presidency);
  }
  void operator()(const BuyPrivate& buy) const {
    auto& move = *out.mutable_buy_private();
    move.set_private_company(NameIn(data.privates, buy.private_company));
    move.set_price(buy.price);
  }
  void operator()(const SellPrivate& sale) const {
    auto& move = *out.mutable_sell_private();
    move.set_private_company(NameIn(data.privates, sale.private_company));
    move.set_buyer(sale.buyer.index());
    move.set_price(sale.price);
  }
  void operator()(const LayTile& lay) const {
    auto& move = *out.mutable_lay_tile();
    move.set_hex(NameIn(data.hexes, lay.hex));
    move.set_tile(NameIn(data.tiles, lay.tile));
    move.set_rotation(lay.rotation);
    move.set_power(NameIn(data.privates, lay.power));
  }
  void operator()(const PlaceStation& station) const {
    auto& move = *out.mutable_place_station();
    *move.mutable_city() = ToWire(data, station.city);
    move.set_power(NameIn(data.privates, station.power));
    move.set_replaces_marker(station.replaces_marker);
  }
  void operator()(const RunTrains& run) const {
    auto& move = *out.mutable_run_trains();
    for (const Route& route : run.routes) {
      v1::TrainRoute& written = *move.add_routes();
      written.set_train(NameIn(data.trains, route.train));
      *written.mutable_start() = ToWire(data, route.start);
      for (const SegmentRef& segment : route.track) {
        v1::SegmentRef& piece = *written.add_track();
        piece.set_hex(NameIn(data.hexes, segment.hex));
        piece.set_segment(segment.segment);
      }
      if (route.revenue) written.set_revenue(*route.revenue);
    }
  }
  void operator()(const PayDividend& dividend) const {
    out.mutable_pay_dividend()->set_kind(ToWire(dividend.kind));
    out.mutable_pay_dividend()->set_amount(dividend.amount);
  }
  void operator()(const BuyTrain& buy) const {
    auto& move = *out.mutable_buy_train();
    move.set_train(NameIn(data.trains, buy.train));
    *move.mutable_from() = ToWire(data, buy.from);
    move.set_price(buy.price);
    move.set_trade_in(NameIn(data.trains, buy.trade_in));
  }
  void operator()(const DiscardTrain& discard) const {
    out.mutable_discard_train()->set_train(NameIn(data.trains, discard.train));
    out.mutable_discard_train()->set_line(NameIn(data.companies, discard.line));
  }
  void operator()(const Merge& merge) const {
    out.mutable_merge()->set_company(NameIn(data.companies, merge.company));
  }
  void operator()(const Choose& choice) const { out.mutable_choose()->set_option(choice.option); }
  void operator()(const Consent& answer) const { out.mutable_consent()->set_agree(answer.agree); }
  void operator()(const DeclareBankruptcy&) const { out.mutable_declare_bankruptcy(); }
  void operator()(const EndGame&) const { out.mutable_end_game(); }
  void operator()(const IssueShares& issue) const {
    out.mutable_issue_shares()->set_shares(issue.shares);
    out.mutable_issue_shares()->set_doubles(issue.doubles);
  }
  void operator()(const ReturnPrivate& returned) const {
    out.mutable_return_private()->set_private_company(
        NameIn(data.privates, returned.private_company));
  }
  void operator()(const BuyStation& buy) const {
    auto& move = *out.mutable_buy_station();
    *move.mutable_city() = ToWire(data, buy.city);
    move.set_seller(NameIn(data.companies, buy.seller));
    move.set_price(buy.price);
  }
  void operator()(const RemoveMarker& removal) const {
    *out.mutable_remove_marker()->mutable_city() = ToWire(data, removal.city);
  }
  void operator()(const AssignTrains& plan) const {
    auto& move = *out.mutable_assign_trains();
    for (const auto [line, train] : plan.assignments) {
      v1::Action::Assignment& written = *move.add_assignments();
      written.set_line(NameIn(data.companies, line));
      written.set_train(NameIn(data.trains, train));
    }
  }
};

}  // namespace

v1::Party ToWire(const TitleData& data, Party party) {
  v1::Party out;
  switch (party.kind()) {
    case Party::Kind::kBank:
      out.set_store(v1::STORE_BANK);
      break;
    case Party::Kind::kPool:
      out.set_store(v1::STORE_POOL);
      break;
    case Party::Kind::kReserve:
      out.set_store(v1::STORE_RESERVE);
      break;
    case Party::Kind::kBox:
      out.set_store(v1::STORE_BOX);
      break;
    case Party::Kind::kPlayer:
      out.set_seat(party.seat().index());
      break;
    case Party::Kind::kCompany:
      out.set_company(NameIn(data.companies, party.company()));
      break;
  }
  return out;
}

v1::StopRef ToWire(const TitleData& data, StopRef stop) {
  v1::StopRef out;
  out.set_hex(NameIn(data.hexes, stop.hex));
  out.set_stop(stop.stop);
  return out;
}

v1::Action::Bid ToWire(const TitleData& data, const Bid& bid) {
  v1::Action::Bid out;
  if (bid.company) {
    out.set_company(NameIn(data.companies, bid.company));
  } else if (bid.package != 0) {
    out.set_starting_package(bid.package);
  } else {
    out.set_private_company(NameIn(data.privates, bid.lot));
  }
  out.set_amount(bid.amount);
  return out;
}

v1::DividendKind ToWire(DividendKind kind) {
  switch (kind) {
    case DividendKind::kPayOut:
      return v1::DIVIDEND_KIND_PAY_OUT;
    case DividendKind::kWithhold:
      return v1::DIVIDEND_KIND_WITHHOLD;
    case DividendKind::kSplit:
      return v1::DIVIDEND_KIND_SPLIT;
    case DividendKind::kHalf:
      return v1::DIVIDEND_KIND_HALF;
    case DividendKind::kAmount:
      return v1::DIVIDEND_KIND_AMOUNT;
  }
  return v1::DIVIDEND_KIND_UNSPECIFIED;
}

v1::Setup ToWire(const GameSetup& setup) {
  v1::Setup out;
  out.set_title(setup.title);
  out.set_players(setup.players);
  for (const std::string& option : setup.options) out.add_options(option);
  for (const std::string& name : setup.switches) out.add_switches(name);
  out.set_seed(setup.seed);
  out.set_rules_version(setup.rules_version);
  for (const std::string& draw : setup.draws) out.add_draws(draw);
  return out;
}

v1::Action ToWire(const TitleData& data, const Action& action) {
  v1::Action out;
  out.set_seat(action.by.index());
  out.set_company(NameIn(data.companies, action.company));
  std::visit(MoveWriter{data, out}, action.move);
  return out;
}

}  // namespace railhead::wire
