#include "services/interchange/action_reader.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "engine/base/quoted.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/stations.h"
#include "services/interchange/game_file.h"
#include "services/interchange/route_reader.h"

namespace railhead::interchange {
namespace {

// For an id or a pointer that a look-up gave.
template <typename Found>
Found Known(Found found, std::string_view what, std::string_view name) {
  if (found) return found;
  if (name.empty()) throw FileError("it names no " + std::string(what));
  throw FileError("this game has no " + std::string(what) + " " + Quoted(name));
}

template <typename Value>
const Value& Required(const std::optional<Value>& value, std::string_view key) {
  if (!value) throw FileError("'" + std::string(key) + "' is missing");
  return *value;
}

class Reader {
 public:
  Reader(SiteTable& table, const SiteAction& listed)
      : table_(table), data_(table.data()), ids_(table.ids()), listed_(listed) {}

  std::optional<Action> Read() {
    using ReadMove = Move (Reader::*)();
    static constexpr std::pair<std::string_view, ReadMove> kTypes[] = {
        {"pass", &Reader::Plain<Pass>},
        {"lay_tile", &Reader::ReadLay},
        {"run_routes", &Reader::ReadRoutes},
        {"buy_shares", &Reader::ReadPurchase},
        {"dividend", &Reader::ReadDividend},
        {"buy_train", &Reader::ReadTrainPurchase},
        {"sell_shares", &Reader::ReadSale},
        {"place_token", &Reader::ReadStation},
        {"bid", &Reader::ReadBid},
        {"par", &Reader::ReadPar},
        {"buy_company", &Reader::ReadPrivatePurchase},
        {"sell_company", &Reader::ReadPrivateSale},
        {"discard_train", &Reader::ReadDiscard},
        {"merge", &Reader::ReadMerge},
        {"assign", &Reader::ReadAssignment},
        {"choose", &Reader::ReadChoice},
        {"convert", &Reader::ReadChoice},
        {"take_loan", &Reader::ReadChoice},
        {"payoff_loan", &Reader::ReadChoice},
        {"payoff_debt", &Reader::ReadChoice},
        {"buy_token", &Reader::ReadStationPurchase},
        {"scrap_train", &Reader::ReadScrap},
        {"reassign_trains", &Reader::ReadAssignments},
        {"choose_ability", &Reader::ReadReturn},
        {"remove_token", &Reader::ReadRemoval},
        {"bankrupt", &Reader::Plain<DeclareBankruptcy>},
        {"end_game", &Reader::Plain<EndGame>},
    };
    if (table_.view().finished()) table_.Refuse({Rule::kGameOver});
    for (const auto& [type, read] : kTypes) {
      if (type != listed_.type) continue;
      ReadActor();
      if (type == "merge" && table_.dialect().merge_opens_auction) {
        CheckLotAnnounced();
        return std::nullopt;
      }
      action_.move = (this->*read)();
      return std::move(action_);
    }
    throw FileError(std::string(data_.name) + " has no action of type " + Quoted(listed_.type));
  }

 private:
  Seat FindSeat(const SiteId& id) const {
    for (const Seat seat : data_.seats()) {
      if (table_.IdOf(seat) == id) return seat;
    }
    return Known(Seat(), "player", id.text);
  }
  CompanyId FindCompany(std::string_view name) const {
    return Known(ids_.FindCompany(name), "corporation", name);
  }
  PrivateId FindPrivate(std::string_view name) const {
    return Known(data_.FindPrivate(name), "private", name);
  }
  PieceIds::Certificate& NameCertificate(std::string_view id) const {
    PieceIds::Certificate& certificate = *Known(ids_.FindCertificate(id), "certificate", id);
    if (std::exchange(certificate.named, true)) throw FileError(Quoted(id) + " is named twice");
    return certificate;
  }
  PieceIds::Train& NameTrain(std::string_view id) const {
    PieceIds::Train& train = *Known(ids_.FindTrain(id), "train", id);
    train.named = true;
    return train;
  }
  Money Price() const { return Required(listed_.price, "price"); }

  void ReadActor() {
    const std::string_view type = listed_.entity_type;
    const Waiting waiting = table_.waiting();
    if (type == "player") {
      action_.by = FindSeat(listed_.entity);
      // The site has the player act where we have the president act for the company.
      const bool for_company = listed_.type.starts_with("sell_") || listed_.type == "choose" ||
                               listed_.type == "payoff_debt";
      if (for_company) action_.company = waiting.company;
    } else if (type == "company") {
      ReadActingPrivate();
    } else if (type == "corporation" || type == "minor") {
      action_.company = FindCompany(listed_.entity.text);
      const Seat president = table_.view().company(action_.company).president;
      action_.by = president ? president : waiting.seat;
    } else {
      throw FileError("the 'entity_type' " + Quoted(type) + " is unknown");
    }
  }

  void ReadActingPrivate() {
    power_ = FindPrivate(listed_.entity.text);
    const Waiting waiting = table_.waiting();
    const Party owner = table_.view().Owner(power_);
    action_ = {waiting.seat, waiting.company};
    if (listed_.type == "choose_ability") {
      if (owner.seat()) action_ = {owner.seat()};
      if (owner.company())
        action_ = {table_.view().company(owner.company()).president, owner.company()};
      return;
    }
    const bool assigns =
        listed_.type == "assign" && listed_.entity.text == table_.dialect().assigning_private;
    if (listed_.type != "lay_tile" && listed_.type != "place_token" && !assigns)
      table_.Refuse({Rule::kPowerUnavailable});
  }

  // The bid that follows opens the auction.
  void CheckLotAnnounced() const {
    const CompanyId lot = FindCompany(listed_.corporation);
    if (!IsOpen<Bid>() || action_.company != table_.waiting().company) Refuse(Rule::kWrongStep);
    if (!table_.state().on_offer.contains(lot)) Refuse(Rule::kLotNotOpen);
  }

  template <typename MoveType>
  bool IsOpen() const {
    return !(OpenKinds(table_.rules(), table_.state()) & MoveKinds::Of<MoveType>()).empty();
  }

  // Where an id is checked here, the engine would first have found the wrong actor.
  [[noreturn]] void Refuse(Rule rule) const {
    const Waiting waiting = table_.waiting();
    const bool in_turn = action_.by == waiting.seat && action_.company == waiting.company;
    table_.Refuse({in_turn ? rule : Rule::kNotYourTurn});
  }

  bool IsOffered(const Move& move) const {
    return std::ranges::any_of(
        ListOffers(table_.rules(), table_.state(), MoveKinds::Only(KindOf(move))),
        [&](const Offer& offer) { return offer.action.move == move; });
  }

  template <typename MoveType>
  Move Plain() {
    return MoveType{};
  }

  Move ReadBid() {
    if (listed_.package) return Bid{.amount = Price(), .package = *listed_.package};
    if (!listed_.corporation.empty())
      return Bid{.amount = Price(), .company = FindCompany(listed_.corporation)};
    return Bid{FindPrivate(listed_.company), Price()};
  }

  Move ReadPrivatePurchase() { return BuyPrivate{FindPrivate(listed_.company), Price()}; }
  Move ReadMerge() { return Merge{FindCompany(listed_.corporation)}; }
  Move ReadAssignment() {
    if (listed_.target.empty()) throw FileError("'target' is missing");
    const Choose choice{listed_.target};
    if (!IsOffered(choice)) Refuse(Rule::kNoSuchOption);
    return choice;
  }
  Move ReadChoice() {
    if (listed_.place)
      return Choose{std::string(choices::kPlace) + std::to_string(*listed_.place + 1)};
    for (const ChoiceWords& words : kChoiceWords) {
      if (words.type == listed_.type && words.choice == listed_.choice)
        return Choose{std::string(words.ours)};
    }
    // The site does not read this text, which has the price in it.
    if (table_.waiting().step == choices::kBuyPermit)
      return Choose{std::string(choices::kBuyPermit)};
    if (listed_.choice.empty()) throw FileError("'choice' is missing");
    return Choose{listed_.choice};
  }

  Move ReadReturn() {
    if (!power_ || listed_.choice != "sell") table_.Refuse({Rule::kNoSuchOption});
    return ReturnPrivate{power_};
  }

  Move ReadPrivateSale() {
    return SellPrivate{FindPrivate(listed_.company), FindSeat(Required(listed_.buyer, "buyer")),
                       Price()};
  }

  Move ReadPar() {
    Par par{FindCompany(listed_.corporation)};
    const std::string& cell = listed_.share_price;
    if (std::from_chars(cell.data(), cell.data() + cell.size(), par.price).ec != std::errc()) {
      throw FileError("the 'share_price' " + Quoted(cell) + " is no market cell");
    }
    return par;
  }

  void NameChange(CompanyId company, Party holder) const {
    const PieceIds::Certificate& change = NameCertificate(listed_.swap);
    if (change.company != company || change.holder != holder || change.size.halves != 1) {
      Refuse(Rule::kSwapNotAllowed);
    }
  }

  Move ReadPurchase() {
    if (listed_.shares.size() > 1 && !action_.company) Refuse(Rule::kOnePurchase);
    if (listed_.shares.empty()) throw FileError("'shares' is missing");
    PieceIds::Certificate& bought = NameCertificate(listed_.shares[0]);
    ids_.Relocate(bought, kPool);
    Percent percent = bought.size.percent(data_.companies[bought.company].president_percent);
    // A company redeems several at once.
    for (const std::string& id : std::span(listed_.shares).subspan(1)) {
      const PieceIds::Certificate& further = NameCertificate(id);
      if (further.company != bought.company || further.holder != bought.holder)
        Refuse(Rule::kShareUnavailable);
      percent += kShare;
    }
    if (listed_.percent.value_or(percent) != percent) Refuse(Rule::kShareUnavailable);
    if (!listed_.swap.empty()) NameChange(bought.company, action_.by);
    return BuyShares{bought.company, bought.holder, percent, !listed_.swap.empty()};
  }

  Move ReadSale() {
    if (listed_.shares.empty()) throw FileError("'shares' is missing");
    const bool is_issue = listed_.entity_type != "player";
    const Party seller = is_issue ? kBank : action_.by;
    SellShares sale{.company = is_issue ? action_.company : CompanyId()};
    Certificates listed;
    std::vector<PieceIds::Certificate*> certificates;
    for (const std::string& id : listed_.shares) certificates.push_back(&NameCertificate(id));
    for (PieceIds::Certificate* sold : certificates) {
      if (!is_issue) ids_.Relocate(*sold, seller);
      if (sold->holder != seller || (sale.company && sale.company != sold->company))
        Refuse(Rule::kSharesNotHeld);
      sale.company = sold->company;
      listed += sold->size;
    }
    const Percent whole = listed.percent(data_.companies[sale.company].president_percent);
    const Percent percent = listed_.percent.value_or(whole);
    if (percent != whole && (listed.president == 0 || percent != whole - kShare))
      Refuse(Rule::kSharesNotHeld);
    if (is_issue) return IssueShares{listed.shares, listed.doubles};
    if (listed.president > 0 && percent == whole) {
      const SellShares by_name{
          .company = sale.company, .shares = listed.shares, .presidency = true};
      if (PercentSold(by_name) == whole && !CheckSale(table_.view(), action_.by, by_name))
        return by_name;
    }
    sale.halves = listed.halves;
    sale.doubles = listed.doubles;
    sale.shares = (percent - listed.halves * kHalfShare - listed.doubles * kDoubleShare) / kShare;
    // The site ignores the field in a forced sale.
    sale.swap = !listed_.swap.empty() && !(table_.follows_site() && action_.company);
    if (sale.swap) NameChange(sale.company, kPool);
    return sale;
  }

  Move ReadLay() {
    const auto [name, copy] = SplitNumber(listed_.tile, '-');
    const TileId tile = Known(data_.FindTile(name), "tile", listed_.tile);
    if (copy < 0 || copy >= data_.tiles[tile].copies || !ids_.IsFree(tile, copy)) {
      Refuse(Rule::kTileSupply);
    }
    ids_.NameTile(tile, copy);
    return LayTile{Known(data_.FindHex(listed_.hex), "hex", listed_.hex), tile,
                   Required(listed_.rotation, "rotation"), power_};
  }

  StopRef FindCity() const {
    const auto [tile_id, stop] = SplitNumber(listed_.city, '-');
    const auto [name, copy] = SplitNumber(tile_id, '-');
    const TileId tile = data_.FindTile(name);
    const HexId hex = tile ? ids_.FindTile(tile, copy) : data_.FindHex(name);
    return ids_.FindStop(Known(hex, "city", listed_.city), stop);
  }

  // The company in the action's slot of the city, or none.
  CompanyId InSlot(StopRef city) const {
    for (const Station station : table_.view().hex(city.hex).stations) {
      if (station.stop == city.stop && station.slot == listed_.slot) return station.company;
    }
    return {};
  }

  Move ReadStation() {
    const StopRef city = FindCity();
    const CompanyId marker = MarkerAt(table_.view(), city);
    const PlaceStation replacing{city, power_, /*replaces_marker=*/true};
    if (marker && marker == InSlot(city) && IsOffered(replacing)) return replacing;
    return PlaceStation{city, power_};
  }

  Move ReadStationPurchase() {
    const StopRef city = FindCity();
    Required(listed_.slot, "slot");
    if (!InSlot(city)) Refuse(Rule::kStationNotForSale);
    return BuyStation{city, InSlot(city), Price()};
  }

  Move ReadRemoval() {
    const StopRef city = FindCity();
    if (!IsOpen<RemoveMarker>())
      return Choose{std::string(data_.hexes[city.hex].name) + "/" + std::to_string(city.stop)};
    if (InSlot(city) && InSlot(city) != MarkerAt(table_.view(), city)) Refuse(Rule::kMarkerFixed);
    return RemoveMarker{city};
  }

  Move ReadRoutes() {
    if (!action_.company || action_.company != table_.waiting().company) Refuse(Rule::kWrongStep);
    return ReadRun(table_, action_.company, Required(listed_.routes, "routes"));
  }

  Move ReadDividend() {
    if (listed_.kind == "variable")
      return PayDividend{DividendKind::kAmount, Required(listed_.amount, "amount")};
    if (listed_.kind == "half") return PayDividend{DividendKind::kHalf};
    if (listed_.kind != "payout" && listed_.kind != "withhold") Refuse(Rule::kNoSuchOption);
    return PayDividend{listed_.kind == "payout" ? DividendKind::kPayOut : DividendKind::kWithhold};
  }

  Move ReadTrainPurchase() {
    const PieceIds::Train& train = NameTrain(listed_.train);
    BuyTrain purchase{train.train, train.holder, Price()};
    if (!listed_.exchange.empty()) {
      const PieceIds::Train& old = NameTrain(listed_.exchange);
      if (old.holder != action_.company) Refuse(Rule::kTradeIn);
      purchase.trade_in = old.train;
    }
    return purchase;
  }

  Move ReadDiscard() {
    const PieceIds::Train& train = NameTrain(listed_.train);
    if (train.holder != action_.company) Refuse(Rule::kTrainNotOwned);
    return DiscardTrain{train.train};
  }

  Move ReadScrap() {
    const PieceIds::Train& train = NameTrain(listed_.train);
    const CompanyId holder = train.holder.company();
    const View game = table_.view();
    if (!holder || (action_.company != holder && action_.company != game.Purse(holder)))
      Refuse(Rule::kTrainNotOwned);
    action_.company = game.Purse(holder);
    return DiscardTrain{train.train, holder == action_.company ? CompanyId() : holder};
  }

  // The site lists only the trains that move.
  Move ReadAssignments() {
    if (!action_.company) Refuse(Rule::kWrongStep);
    std::vector<PieceIds::Train*> fleet = ids_.FleetOf(table_.view(), action_.company);
    for (PieceIds::Train* train : fleet) train->destination = train->holder;
    for (const auto& [id, holder] : Required(listed_.assignments, "assignments")) {
      PieceIds::Train& train = *Known(ids_.FindTrain(id), "train", id);
      if (!train.destination) Refuse(Rule::kTrainNotOwned);
      train.destination = FindCompany(holder);
    }
    std::ranges::sort(fleet, {},
                      [](const PieceIds::Train* train) { return train->destination->company(); });
    AssignTrains plan;
    for (const PieceIds::Train* train : fleet) {
      if (train->destination == action_.company) continue;
      if (plan.assignments.full()) Refuse(Rule::kAssignment);
      plan.assignments.push_back({train->destination->company(), train->train});
    }
    return plan;
  }

  SiteTable& table_;
  const TitleData& data_;
  PieceIds& ids_;
  const SiteAction& listed_;
  Action action_;
  PrivateId power_;
};

}  // namespace

std::optional<Action> ReadAction(SiteTable& table, const SiteAction& listed) {
  return Reader(table, listed).Read();
}

}  // namespace railhead::interchange
