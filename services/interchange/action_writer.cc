#include "services/interchange/action_writer.h"

#include <algorithm>

#include "engine/mechanics/market.h"
#include "engine/mechanics/run_check.h"

namespace railhead::interchange {
namespace {

class Writer {
 public:
  Writer(SiteTable& table, const Action& action)
      : table_(table),
        game_(table.view()),
        data_(table.data()),
        ids_(table.ids()),
        action_(action) {}

  SiteAction Write() {
    if (action_.company) {
      // To the site, a minor with a certificate is a corporation.
      const CompanyData& charter = data_.companies[action_.company];
      const bool is_minor = charter.kind == CompanyKind::kMinor && charter.certificates.empty();
      ActAs({Name(action_.company)}, is_minor ? "minor" : "corporation");
    } else {
      ActAsPlayer();
    }
    out_.type = std::visit([&](const auto& move) { return Fill(move); }, action_.move);
    return std::move(out_);
  }

 private:
  std::string Name(CompanyId company) const { return std::string(ids_.CompanyName(company)); }
  std::string Name(PrivateId id) const { return std::string(data_.privates[id].name); }
  std::string Name(HexId hex) const { return std::string(data_.hexes[hex].name); }

  void ActAs(SiteId entity, const char* type) {
    out_.entity = std::move(entity);
    out_.entity_type = type;
  }
  void ActAsPlayer() { ActAs(table_.IdOf(action_.by), "player"); }
  void ActThrough(PrivateId power) {
    if (power) ActAs({Name(power)}, "company");
  }

  void ListShares(CompanyId company, Party holder, Certificates certificates) {
    for (const PieceIds::Certificate* picked :
         ids_.PickCertificates(company, holder, certificates)) {
      out_.shares.push_back(ids_.IdOf(*picked));
    }
  }
  void NameChange(CompanyId company, Party holder) {
    out_.swap = ids_.IdOf(*ids_.PickCertificates(company, holder, Certificates::Ordinary(0, 1))[0]);
  }

  // Each fills in the fields of a move, and returns the site's type for it.
  static const char* Fill(const Pass& /*move*/) { return "pass"; }
  static const char* Fill(const DeclareBankruptcy& /*move*/) { return "bankrupt"; }
  static const char* Fill(const Consent& /*move*/) { std::abort(); }

  const char* Fill(const EndGame& /*move*/) {
    ActAsPlayer();
    return "end_game";
  }

  const char* Fill(const Bid& bid) {
    if (bid.lot) out_.company = Name(bid.lot);
    if (bid.company) out_.corporation = Name(bid.company);
    if (bid.package != 0) out_.package = bid.package;
    out_.price = bid.amount;
    return "bid";
  }

  const char* Fill(const Par& par) {
    const Cell cell = *FindParCell(data_.market, par.price);
    out_.corporation = Name(par.company);
    out_.share_price = std::to_string(par.price) + "," + std::to_string(cell.row) + "," +
                       std::to_string(cell.column);
    return "par";
  }

  const char* Fill(const BuyShares& purchase) {
    ListShares(
        purchase.company, purchase.from,
        Certificates::Ordinary(purchase.percent / kShare, purchase.percent % kShare / kHalfShare));
    out_.percent = purchase.percent;
    if (purchase.swap) NameChange(purchase.company, action_.by);
    return "buy_shares";
  }

  const char* Fill(const SellShares& sale) {
    ActAsPlayer();
    const int held = game_.company(sale.company).HeldBy(action_.by).shares;
    Certificates sold = Certificates::Ordinary(std::min(sale.shares, held), sale.halves);
    if (sale.shares > held) sold += Certificates::President();
    ListShares(sale.company, action_.by, sold);
    out_.percent = sale.shares * kShare + sale.halves * kHalfShare;
    if (sale.swap) NameChange(sale.company, kPool);
    return "sell_shares";
  }

  const char* Fill(const BuyPrivate& purchase) {
    out_.company = Name(purchase.private_company);
    out_.price = purchase.price;
    return "buy_company";
  }

  const char* Fill(const SellPrivate& sale) {
    ActAsPlayer();
    out_.company = Name(sale.private_company);
    out_.price = sale.price;
    out_.buyer = table_.IdOf(sale.buyer);
    return "sell_company";
  }

  const char* Fill(const LayTile& lay) {
    ActThrough(lay.power);
    out_.hex = Name(lay.hex);
    out_.tile =
        std::string(data_.tiles[lay.tile].name) + "-" + std::to_string(ids_.FreeCopy(lay.tile));
    out_.rotation = lay.rotation;
    return "lay_tile";
  }

  // The slot is the company's own, or else the first free one.
  void NameCity(StopRef city) {
    out_.city = ids_.TileIdOn(city.hex) + "-" + std::to_string(city.stop);
    out_.slot = 0;
    for (const Station there : game_.hex(city.hex).stations) {
      if (there.stop != city.stop) continue;
      if (there.company == action_.company) break;
      ++*out_.slot;
    }
  }

  const char* Fill(const PlaceStation& station) {
    ActThrough(station.power);
    NameCity(station.city);
    out_.tokener = Name(action_.company);
    return "place_token";
  }

  SiteRoute ListRoute(const Route& route, Money revenue) {
    SiteRoute listed{.train = PieceIds::IdOf(ids_.PickTrain(route.train, action_.company)),
                     .revenue = revenue};
    for (const StopRef stop : RouteStops(game_, route)) {
      listed.hexes.push_back(Name(stop.hex));
      listed.nodes.push_back(Name(stop.hex) + "-" + std::to_string(stop.stop));
    }
    // Two segments in a row lie in one hex only where a stop joins them.
    HexId previous = route.start.hex;
    for (const SegmentRef step : route.track) {
      if (step.hex == previous) listed.connections.emplace_back();
      listed.connections.back().push_back(Name(step.hex));
      previous = step.hex;
    }
    return listed;
  }

  const char* Fill(const RunTrains& run) {
    std::vector<Money> revenues;
    CheckRun(game_, action_.company, run, revenues);
    out_.routes.emplace();
    for (const Route& route : run.routes) {
      out_.routes->push_back(ListRoute(route, revenues[out_.routes->size()]));
    }
    return "run_routes";
  }

  const char* Fill(const PayDividend& dividend) {
    out_.kind = dividend.kind == DividendKind::kPayOut ? "payout"
                : dividend.kind == DividendKind::kHalf ? "half"
                                                       : "withhold";
    return "dividend";
  }

  const char* Fill(const BuyTrain& purchase) {
    const PieceIds::Train& train = ids_.PickTrain(purchase.train, purchase.from);
    out_.train = PieceIds::IdOf(train);
    out_.variant = train.type;
    if (purchase.trade_in)
      out_.exchange = PieceIds::IdOf(ids_.PickTrain(purchase.trade_in, action_.company));
    out_.price = purchase.price;
    return "buy_train";
  }

  const char* Fill(const DiscardTrain& discard) {
    out_.train = PieceIds::IdOf(ids_.PickTrain(discard.train, action_.company));
    return "discard_train";
  }

  const char* Fill(const Merge& merge) {
    out_.corporation = Name(merge.company);
    return "merge";
  }

  const char* Fill(const Choose& choice) {
    if (data_.FindHex(choice.option)) {
      out_.target = choice.option;
      out_.target_type = "hex";
      return "assign";
    }
    if (choice.option == kConvert) return "convert";
    if (const auto [hex, stop] = SplitNumber(choice.option, '/'); stop >= 0) {
      NameCity({data_.FindHex(hex), stop});
      return "remove_token";
    }
    if (game_.company(action_.company).president != action_.by) ActAsPlayer();
    out_.choice = Theirs(kChoices, choice.option);
    return "choose";
  }

  SiteTable& table_;
  View game_;
  const TitleData& data_;
  PieceIds& ids_;
  const Action& action_;
  SiteAction out_;
};

}  // namespace

SiteAction WriteAction(SiteTable& table, const Action& action) {
  return Writer(table, action).Write();
}

}  // namespace railhead::interchange
