#include "services/interchange/action_writer.h"

#include <algorithm>

#include "engine/mechanics/market.h"
#include "engine/mechanics/run_check.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"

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
    out_.type =
        std::visit([&](const auto& move) -> std::string_view { return Fill(move); }, action_.move);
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
    const bool is_double = purchase.percent == kDoubleShare &&
                           data_.companies[purchase.company].certificates.doubles > 0;
    ListShares(purchase.company, purchase.from,
               is_double ? Certificates::Double()
                         : Certificates::Ordinary(purchase.percent / kShare,
                                                  purchase.percent % kShare / kHalfShare));
    out_.percent = purchase.percent;
    if (purchase.swap) NameChange(purchase.company, action_.by);
    return "buy_shares";
  }

  // Where the site lets a player choose certificates, a share and half the presidency come to the
  // same as the whole presidency, unless the successor has a 20% certificate.
  bool SellsWholePresidencyInstead(const SellShares& sale, int held) const {
    return table_.dialect().certificates_are_interchangeable && held > 0 &&
           sale.shares == held + 1 &&
           game_.company(sale.company)
                   .HeldBy(SuccessorAfterSale(game_, action_.by, sale))
                   .doubles == 0;
  }

  const char* Fill(const SellShares& sale) {
    ActAsPlayer();
    const int held = game_.company(sale.company).HeldBy(action_.by).shares;
    Certificates sold = Certificates::Ordinary(std::min(sale.shares, held), sale.halves);
    if (sale.doubles > 0) sold += Certificates::Double();
    if (sale.shares > held || sale.presidency) sold += Certificates::President();
    if (SellsWholePresidencyInstead(sale, held)) sold -= Certificates::Ordinary(1);
    ListShares(sale.company, action_.by, sold);
    out_.percent = PercentSold(sale) + (sale.swap ? kHalfShare : 0);
    if (sale.swap) NameChange(sale.company, kPool);
    return "sell_shares";
  }

  const char* Fill(const IssueShares& issue) {
    Certificates issued = Certificates::Ordinary(issue.shares);
    if (issue.doubles > 0) issued += Certificates::Double();
    ListShares(action_.company, kBank, issued);
    out_.percent = issued.percent(0);
    return "sell_shares";
  }

  const char* Fill(const ReturnPrivate& returned) {
    ActThrough(returned.private_company);
    out_.choice = "sell";
    return "choose_ability";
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

  // With the slot that the company's station has in that state of the game.
  void NameCity(const View& game, StopRef city, CompanyId company) {
    out_.city = ids_.TileIdOn(city.hex) + "-" + std::to_string(ids_.SiteNumberOf(city));
    for (const Station there : game.hex(city.hex).stations) {
      if (there.stop == city.stop && there.company == company) out_.slot = int{there.slot};
    }
  }

  // Only playing it tells whose token goes down, and in which slot.
  const char* Fill(const PlaceStation& station) {
    ActThrough(station.power);
    State after = table_.state();
    Events events;
    [[maybe_unused]] const Verdict refused = Apply(table_.rules(), after, action_, events);
    const auto placed = std::ranges::find_if(
        events, [](const Event& event) { return std::holds_alternative<StationPlaced>(event); });
    assert(!refused && placed != events.end());
    const CompanyId owner = std::get<StationPlaced>(*placed).company;
    out_.slot = 0;
    NameCity({data_, after}, station.city, owner);
    if (station.replaces_marker) NameCity(game_, station.city, MarkerAt(game_, station.city));
    out_.tokener = Name(owner);
    return "place_token";
  }

  const char* Fill(const BuyStation& purchase) {
    NameCity(game_, purchase.city, purchase.seller);
    out_.price = purchase.price;
    return "buy_token";
  }

  const char* Fill(const RemoveMarker& removal) {
    NameCity(game_, removal.city, MarkerAt(game_, removal.city));
    return "remove_token";
  }

  SiteRoute ListRoute(const Route& route, Money revenue) {
    SiteRoute listed{.train = PieceIds::IdOf(ids_.PickTrain(route.train, action_.company)),
                     .revenue = revenue};
    for (const StopRef stop : RouteStops(game_, route)) {
      listed.hexes.push_back(Name(stop.hex));
      listed.nodes.push_back(Name(stop.hex) + "-" + std::to_string(ids_.SiteNumberOf(stop)));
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
    constexpr const char* kKinds[] = {"payout", "withhold", "", "half", "variable"};
    out_.kind = kKinds[static_cast<int>(dividend.kind)];
    if (dividend.kind == DividendKind::kAmount) out_.amount = dividend.amount;
    return "dividend";
  }

  const char* Fill(const BuyTrain& purchase) {
    const PieceIds::Train& train = ids_.PickTrain(purchase.train, purchase.from);
    out_.train = PieceIds::IdOf(train);
    out_.variant = ids_.VariantOf(train, purchase.price);
    if (out_.variant.empty()) out_.variant = train.type;
    if (purchase.trade_in)
      out_.exchange = PieceIds::IdOf(ids_.PickTrain(purchase.trade_in, action_.company));
    out_.price = purchase.price;
    return "buy_train";
  }

  const char* Fill(const DiscardTrain& discard) {
    out_.train = PieceIds::IdOf(
        ids_.PickTrain(discard.train, discard.line ? discard.line : action_.company));
    if (discard.line && discard.line == table_.waiting().company)
      out_.entity = {Name(discard.line)};
    return RoomForTrains(game_, action_.company) < 0 ? "discard_train" : "scrap_train";
  }

  const char* Fill(const AssignTrains& plan) {
    const std::vector<PieceIds::Train*> fleet = ids_.FleetOf(game_, action_.company);
    // A line that keeps its type of train keeps the same copy.
    for (const bool must_stay : {true, false}) {
      for (const auto [line, type] : plan.assignments) {
        if (std::ranges::count(fleet, std::optional<Party>(line), &PieceIds::Train::destination) >
            0)
          continue;
        for (PieceIds::Train* train : fleet) {
          if (train->train != type || train->destination || (must_stay && train->holder != line))
            continue;
          train->destination = line;
          break;
        }
      }
    }
    out_.assignments.emplace();
    for (PieceIds::Train* train : fleet) {
      if (!train->destination) train->destination = action_.company;
      out_.assignments->push_back({PieceIds::IdOf(*train), Name(train->destination->company())});
    }
    return "reassign_trains";
  }

  const char* Fill(const Merge& merge) {
    out_.corporation = Name(merge.company);
    return "merge";
  }

  std::string_view Fill(const Choose& choice) {
    const std::string_view option = choice.option;
    if (data_.FindHex(option)) {
      ActThrough(data_.FindPrivate(table_.dialect().assigning_private));
      out_.target = option;
      out_.target_type = "hex";
      return "assign";
    }
    if (const auto [hex, stop] = SplitNumber(option, '/'); stop >= 0) {
      NameCity(game_, {data_.FindHex(hex), stop}, action_.company);
      return "remove_token";
    }
    if (!action_.company || game_.company(action_.company).president != action_.by ||
        option == choices::kPayDebt)
      ActAsPlayer();
    if (option == choices::kIssueBond || option == choices::kRepayBond) out_.loan = 0;
    if (const auto* words = std::ranges::find(kChoiceWords, option, &ChoiceWords::ours);
        words != std::end(kChoiceWords)) {
      out_.choice = words->choice;
      return words->type;
    }
    if (option.starts_with(choices::kPlace)) {
      out_.place = SplitNumber(option, '_').second - 1;
    } else {
      out_.choice = option == choices::kBuyPermit ? PermitText() : choice.option;
    }
    return "choose";
  }

  std::string PermitText() const {
    for (const Offer& offer : ListOffers(table_.rules(), table_.state(), MoveKinds::Of<Choose>())) {
      if (offer.action == action_) return "Buy E-Token for L." + std::to_string(offer.cost);
    }
    return {};
  }

  SiteTable& table_;
  View game_;
  const TitleData& data_;
  PieceIds& ids_;
  const Action& action_;
  SiteAction out_;
};

}  // namespace

void WriteAction(SiteTable& table, const Action& action, std::vector<SiteAction>& listed) {
  SiteAction written = Writer(table, action).Write();
  if (table.dialect().merge_opens_auction && written.type == "bid" &&
      !written.corporation.empty()) {
    // A lot is auctioned only once.
    const auto last_bid = std::find_if(listed.rbegin(), listed.rend(),
                                       [](const SiteAction& other) { return other.type == "bid"; });
    if (last_bid == listed.rend() || last_bid->corporation != written.corporation) {
      listed.push_back({.type = "merge",
                        .entity = written.entity,
                        .entity_type = written.entity_type,
                        .corporation = written.corporation});
    }
  }
  listed.push_back(std::move(written));
}

}  // namespace railhead::interchange
