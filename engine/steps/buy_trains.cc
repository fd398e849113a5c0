#include "engine/steps/buy_trains.h"

#include "engine/mechanics/cash.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/reach.h"
#include "engine/mechanics/trains.h"
#include "engine/steps/presidency.h"
#include "engine/steps/private_sale.h"

namespace railhead {
namespace {

struct Locals {
  bool must_buy;
  bool bought_from_bank;
  bool last_came_from_bank;
  bool president_has_sold;
  std::uint32_t closed_to_sales;
};

bool IsBankClosed(const View& game, const Frame& frame) {
  return game.phase().one_bank_train && frame.locals.As<Locals>().bought_from_bank;
}

Verdict CheckFunds(const View& game, const Frame& frame, const BuyTrain& purchase) {
  const Money cash = game.Cash(frame.company);
  if (purchase.price <= cash) return kAllowed;
  const std::optional<Money> cheapest = CheapestBankPrice(game, frame.company);
  if (!frame.locals.As<Locals>().must_buy || purchase.from.company() || cash >= *cheapest) {
    return Refusal{Rule::kNotEnoughCash, cash, purchase.price};
  }
  if (purchase.price > *cheapest) return Refusal{Rule::kCheapestTrain, *cheapest, purchase.price};
  return CheckAffordable(cash + game.Cash(game.company(frame.company).president), purchase.price);
}

Verdict CheckPurchase(const View& game, const Frame& frame, const BuyTrain& purchase) {
  if (purchase.trade_in) return Refusal{Rule::kTradeIn};
  if (const Verdict refused = CheckTrainOnSale(game, frame.company, purchase)) return refused;
  if (!MayOwn(game, frame.company, purchase.train)) return Refusal{Rule::kTrainNeedsPermit};
  if (RoomForTrains(game, frame.company) <= 0) {
    return Refusal{Rule::kTrainLimit, TrainLimit(game, frame.company)};
  }
  if (!purchase.from.company() && IsBankClosed(game, frame)) return Refusal{Rule::kOneBankTrain};
  if (purchase.from.company() && frame.locals.As<Locals>().president_has_sold) {
    return Refusal{Rule::kCheapestTrain, *CheapestBankPrice(game, frame.company), purchase.price};
  }
  return CheckFunds(game, frame, purchase);
}

void ListTrainsOf(const View& game, const Frame& frame, Party seller, OfferSink& sink) {
  const bool fixed = HasFixedPrice(game, frame.company, seller);
  const TrainCounts& stock = TrainsOf(game, seller);
  for (const TrainId train : game.data().trains.ids()) {
    if (stock[train] == 0) continue;
    const BuyTrain purchase{train, seller, fixed ? game.data().trains[train].price : 1};
    if (CheckPurchase(game, frame, purchase)) continue;
    if (fixed) {
      sink.Add(purchase, purchase.price);
    } else {
      sink.Add(purchase, purchase.price, AmountRange{1, game.Cash(frame.company)});
    }
  }
}

void ListTrains(const View& game, const Frame& frame, OfferSink& sink) {
  if (!sink.Wants<BuyTrain>() || RoomForTrains(game, frame.company) <= 0) return;
  ListTrainsOf(game, frame, kBank, sink);
  ListTrainsOf(game, frame, kPool, sink);
  for (const CompanyId seller : game.data().companies.ids()) {
    if (HasTrain(game, seller)) ListTrainsOf(game, frame, seller, sink);
  }
}

bool CanBuyAnything(const View& game, const Frame& frame) {
  OfferSink any(MoveKinds::Of<BuyTrain>(), nullptr);
  ListTrains(game, frame, any);
  return any.found();
}

// Looser than CanBuyAnything, as it ignores fixed prices between companies, permits and the closed
// bank. Players of 18xx.games expect the turn to wait then, and its files have a pass there.
bool MightBuy(const View& game, CompanyId buyer) {
  const Money cash = game.Cash(buyer);
  if (cash == 0 || RoomForTrains(game, buyer) <= 0) return false;
  if (const std::optional<Money> cheapest = CheapestBankPrice(game);
      cheapest && *cheapest <= cash) {
    return true;
  }
  for (const CompanyId seller : game.data().companies.ids()) {
    if (!HasTrain(game, seller)) continue;
    for (const TrainId train : game.data().trains.ids()) {
      if (game.company(seller).trains[train] == 0) continue;
      if (!CheckTrainOnSale(game, buyer, {train, seller, game.data().trains[train].price})) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

MoveKinds BuyTrains::kinds() const {
  return MoveKinds::Of<Pass, BuyTrain, SellShares, DeclareBankruptcy>() |
         (rules_.forced_sale_of_privates ? MoveKinds::Of<SellPrivate>() : MoveKinds());
}

Progress BuyTrains::Advance(Context& game, Frame& frame) const {
  auto& step = frame.locals.As<Locals>();
  step.must_buy = !HasTrain(game, frame.company) && CheapestBankPrice(game, frame.company) &&
                  HasRoute(game, frame.company);
  const bool just_closed_bank = step.last_came_from_bank && IsBankClosed(game, frame);
  step.last_came_from_bank = false;
  const bool waits = step.must_buy || (just_closed_bank ? CanBuyAnything(game, frame)
                                                        : MightBuy(game, frame.company));
  return waits ? Progress::kWaiting : Progress::kDone;
}

Emergency BuyTrains::FindEmergency(const View& game, const Frame& frame) const {
  const auto& step = frame.locals.As<Locals>();
  Emergency emergency{.president = game.company(frame.company).president,
                      .company = frame.company,
                      .swaps_allowed = rules_.forced_sale_with_swap,
                      .one_sale_per_company = rules_.one_forced_sale_per_company,
                      .closed_to_sales = step.closed_to_sales};
  if (step.must_buy) {
    emergency.shortfall = *CheapestBankPrice(game, frame.company) - game.Cash(frame.company) -
                          game.Cash(emergency.president);
  }
  return emergency;
}

void BuyTrains::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  ListTrains(game, frame, sink);
  if (!frame.locals.As<Locals>().must_buy) sink.Add(Pass{});
  const Emergency emergency = FindEmergency(game, frame);
  if (emergency.shortfall <= 0) return;
  ListForcedSales(game, emergency, sink);
  if (rules_.forced_sale_of_privates) ListPrivateSales(game, Decider(game, frame), sink);
  if (sink.Wants<DeclareBankruptcy>() && !CheckBankruptcy(game, emergency)) {
    sink.Add(DeclareBankruptcy{});
  }
}

void BuyTrains::Buy(Context& game, Frame& frame, const BuyTrain& purchase) const {
  const CompanyId buyer = frame.company;
  const Seat president = game.company(buyer).president;
  const CompanyId seller = purchase.from.company();
  if (seller) game.RequireConsent(game.company(seller).president);
  game.Pay(president, buyer, std::max(0, purchase.price - game.Cash(buyer)),
           CashReason::kPresidentsContribution);
  game.Pay(buyer, seller ? purchase.from : kBank, purchase.price, CashReason::kTrain);
  MoveTrain(game, purchase.train, purchase.from, buyer, purchase.price);

  auto& step = frame.locals.As<Locals>();
  step = {.bought_from_bank = step.bought_from_bank || !seller, .last_came_from_bank = !seller};
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.data().privates[id].closing_company == buyer && !game.state().privates[id].power_used)
      ClosePrivate(game, id);
  }
  if (purchase.from != kBank || !StartPhaseIfDue(game, purchase.train)) return;
  for (const PhaseEvent& event : rules_.phase_events) {
    if (event.phase == game.state().calendar.phase) game.Raise(event.step, {}, president);
  }
  game.Raise(rules_.discard_trains);
}

Verdict BuyTrains::RaiseFunds(Context& game, Frame& frame, const Action& action) const {
  const Emergency emergency = FindEmergency(game, frame);
  frame.locals.As<Locals>().president_has_sold = true;
  if (const auto* sale = std::get_if<SellShares>(&action.move)) {
    if (const Verdict refused = CheckForcedSale(game, emergency, *sale)) return refused;
    if (rules_.one_forced_sale_per_company)
      frame.locals.As<Locals>().closed_to_sales |= Bit(sale->company);
    SellAndSettle(game, {rules_.choose_handover, rules_.after_sale}, action.by, *sale);
    return kAllowed;
  }
  if (const auto* sale = std::get_if<SellPrivate>(&action.move)) {
    if (emergency.shortfall <= 0) return Refusal{Rule::kSaleNotNeeded};
    return ApplyPrivateSale(game, action.by, *sale);
  }
  if (const Verdict refused = CheckBankruptcy(game, emergency)) return refused;
  if (rules_.bankruptcy) {
    game.Raise(rules_.bankruptcy, {}, action.by).locals.As<Emergency>() = emergency;
  } else {
    GoBankrupt(game, emergency);
  }
  return kAllowed;
}

Verdict BuyTrains::Apply(Context& game, Frame& frame, const Action& action) const {
  if (const auto* purchase = std::get_if<BuyTrain>(&action.move)) {
    if (const Verdict refused = CheckPurchase(game, frame, *purchase)) return refused;
    Buy(game, frame, *purchase);
    return kAllowed;
  }
  if (!std::holds_alternative<Pass>(action.move)) return RaiseFunds(game, frame, action);
  if (frame.locals.As<Locals>().must_buy) return Refusal{Rule::kMustBuyTrain};
  frame.done = true;
  return kAllowed;
}

bool DiscardTrains::MayAct(const View& game, const Frame& /*frame*/, const Action& action) const {
  return action.company && RoomForTrains(game, action.company) < 0 &&
         game.company(action.company).president == action.by;
}

Progress DiscardTrains::Advance(Context& game, Frame& frame) const {
  CompanyId first;
  for (const CompanyId id : game.data().companies.ids()) {
    if (RoomForTrains(game, id) >= 0) continue;
    if (!first || (order_ == Order::kFounding &&
                   game.company(id).founding_rank < game.company(first).founding_rank))
      first = id;
  }
  frame.company = first;
  return first ? Progress::kWaiting : Progress::kDone;
}

void DiscardTrains::ListOffers(const View& game, const Frame& /*frame*/, OfferSink& sink) const {
  for (const CompanyId id : game.data().companies.ids()) {
    if (RoomForTrains(game, id) >= 0) continue;
    sink.ActAs(game.company(id).president, id);
    for (const TrainId train : game.data().trains.ids()) {
      if (game.company(id).trains[train] > 0) sink.Add(DiscardTrain{train});
    }
  }
}

Verdict DiscardTrains::Apply(Context& game, Frame& /*frame*/, const Action& action) const {
  const auto [train, line] = std::get<DiscardTrain>(action.move);
  if (line || game.company(action.company).trains[train] == 0) return Refusal{Rule::kTrainNotOwned};
  MoveTrain(game, train, action.company, kPool);
  return kAllowed;
}

}  // namespace railhead
