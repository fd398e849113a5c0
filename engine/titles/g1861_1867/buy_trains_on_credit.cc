#include <algorithm>

#include "engine/mechanics/cash.h"
#include "engine/mechanics/loans.h"
#include "engine/mechanics/trains.h"
#include "engine/titles/g1861_1867/company_turn.h"
#include "engine/titles/g1861_1867/credit.h"
#include "engine/titles/g1861_1867/nationalisation.h"

namespace railhead::g1861_1867 {
namespace {

Money FaceValue(const View& game, TrainId train) { return game.data().trains[train].price; }

Money Discount(const View& game, TrainId train, TrainId trade_in) {
  return trade_in
             ? std::min(DivideRoundingDown(FaceValue(game, trade_in), 2), FaceValue(game, train))
             : 0;
}

bool TakesTradeIns(const View& game, const Family& family, const BuyTrain& purchase) {
  if (!family.trade_ins || PhaseNumber(game) < 8) return false;
  return purchase.from == kBank || (purchase.from == kPool && family.trade_in_for_pool_train &&
                                    purchase.train >= game.phase().train_id);
}

Verdict CheckPurchase(const View& game, const Family& family, CompanyId buyer,
                      const BuyTrain& purchase) {
  BuyTrain at_full_price = purchase;
  if (purchase.trade_in) {
    if (!TakesTradeIns(game, family, purchase) ||
        game.company(buyer).trains[purchase.trade_in] == 0)
      return Refusal{Rule::kTradeIn};
    at_full_price.price = FaceValue(game, purchase.train);
    const Money net = at_full_price.price - Discount(game, purchase.train, purchase.trade_in);
    if (purchase.price != net) return Refusal{Rule::kTrainPrice, net, purchase.price};
  } else if (RoomForTrains(game, buyer) <= 0) {
    return Refusal{Rule::kTrainLimit, TrainLimit(game, buyer)};
  }
  if (const Verdict refused = CheckTrainOnSale(game, buyer, at_full_price)) return refused;
  const bool may_borrow = !HasTrain(game, buyer) && !purchase.from.company();
  return CheckAffordable(may_borrow ? CashWithCredit(game, buyer) : game.Cash(buyer),
                         purchase.price);
}

void ListBankTrains(const View& game, const Family& family, CompanyId buyer, OfferSink& sink) {
  const auto offer = [&](TrainId train, Party seller, TrainId trade_in) {
    const BuyTrain purchase{train, seller, FaceValue(game, train) - Discount(game, train, trade_in),
                            trade_in};
    if (!CheckPurchase(game, family, buyer, purchase)) sink.Add(purchase, purchase.price);
  };
  const TrainId next = NextNewTrain(game);
  for (const Party seller : {kBank, kPool}) {
    const TrainCounts& stock = TrainsOf(game, seller);
    for (const TrainId train : game.data().trains.ids()) {
      if (stock[train] == 0) continue;
      if (seller == kBank && train != next && !game.data().trains[train].sale_phase) continue;
      offer(train, seller, {});
      if (!TakesTradeIns(game, family, {train, seller})) continue;
      for (const TrainId old : game.data().trains.ids()) offer(train, seller, old);
    }
  }
}

bool CanBuyFromBank(const View& game, const Family& family, CompanyId buyer) {
  OfferSink any(MoveKinds::Of<BuyTrain>(), nullptr);
  ListBankTrains(game, family, buyer, any);
  return any.found();
}

// As on 18xx.games, the state railway's trains count here although it never sells.
bool MightBuyFromCompany(const View& game, CompanyId buyer) {
  if (game.Cash(buyer) == 0 || RoomForTrains(game, buyer) <= 0) return false;
  for (const CompanyId seller : game.data().companies.ids()) {
    if (seller != buyer && HasTrain(game, seller)) return true;
  }
  return false;
}

bool MustBuy(const View& game, const Family& family, CompanyId buyer) {
  return !HasTrain(game, buyer) && CanBuyFromBank(game, family, buyer);
}

// Returns whether a phase began.
bool Buy(Context& game, const Family& family, CompanyId buyer, const BuyTrain& purchase) {
  BorrowFor(game, buyer, purchase.price);
  game.Pay(buyer, purchase.from.company() ? purchase.from : kBank, purchase.price,
           CashReason::kTrain);
  if (purchase.trade_in) MoveTrain(game, purchase.trade_in, buyer, kPool);
  MoveTrain(game, purchase.train, purchase.from, buyer, purchase.price);
  return purchase.from == kBank && StartPhase(game, family, purchase.train);
}

void Leave(Context& game, const Family& family, Frame& frame) {
  frame.done = true;
  if (!HasTrain(game, frame.company)) Nationalise(game, family, frame.company);
}

}  // namespace

Progress BuyTrainsOnCredit::Advance(Context& game, Frame& frame) const {
  if (MightBuyFromCompany(game, frame.company) || CanBuyFromBank(game, config(), frame.company))
    return Progress::kWaiting;
  Leave(game, config(), frame);
  return Progress::kDone;
}

void BuyTrainsOnCredit::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  const CompanyId buyer = frame.company;
  if (sink.Wants<BuyTrain>()) {
    ListBankTrains(game, config(), buyer, sink);
    for (const CompanyId seller : game.data().companies.ids()) {
      if (!HasTrain(game, seller)) continue;
      for (const TrainId train : game.data().trains.ids()) {
        if (game.company(seller).trains[train] == 0) continue;
        const BuyTrain purchase{train, seller, 1};
        if (!CheckPurchase(game, config(), buyer, purchase))
          sink.Add(purchase, 1, AmountRange{1, game.Cash(buyer)});
      }
    }
  }
  if (sink.Wants<Pass>() && !MustBuy(game, config(), buyer)) sink.Add(Pass{});
}

Verdict BuyTrainsOnCredit::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto* purchase = std::get_if<BuyTrain>(&action.move);
  if (purchase == nullptr) {
    if (MustBuy(game, config(), frame.company)) return Refusal{Rule::kMustBuyTrain};
    Leave(game, config(), frame);
    return kAllowed;
  }
  if (const Verdict refused = CheckPurchase(game, config(), frame.company, *purchase))
    return refused;
  if (const CompanyId seller = purchase->from.company())
    game.RequireConsent(game.company(seller).president);
  if (Buy(game, config(), frame.company, *purchase)) game.Raise(config().steps.aftermath);
  return kAllowed;
}

Progress NationalTrains::Advance(Context& game, Frame& frame) const {
  const CompanyId national = frame.company;
  const int phase = PhaseNumber(game);
  const auto new_train = [&] {
    return BuyTrain{NextNewTrain(game), kBank, FaceValue(game, NextNewTrain(game))};
  };
  if (!HasTrain(game, national)) {
    BuyTrain cheapest = new_train();
    for (const TrainId train : game.data().trains.ids()) {
      if (game.state().pool_trains[train] > 0 && FaceValue(game, train) < cheapest.price)
        cheapest = {train, kPool, FaceValue(game, train)};
    }
    if (cheapest.price <= CashWithCredit(game, national)) Buy(game, config(), national, cheapest);
  }
  while (new_train().price <= game.Cash(national)) Buy(game, config(), national, new_train());
  if (PhaseNumber(game) == phase) return Progress::kDone;
  // Majors that give up now may bring it the cash for more.
  game.Raise(config().steps.aftermath);
  return Progress::kAgain;
}

}  // namespace railhead::g1861_1867
