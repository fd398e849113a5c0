#include "engine/steps/stock_turn.h"

#include "engine/mechanics/privates.h"
#include "engine/mechanics/share_trade.h"
#include "engine/steps/player_turns.h"
#include "engine/steps/presidency.h"
#include "engine/steps/private_sale.h"
#include "engine/steps/turn_sales.h"

namespace railhead {
namespace {

struct Locals {
  bool begun;
  bool began_over_limit;

  bool sold;
  bool bought;
  bool sold_before_buying;
  TurnSales sales;
};

constexpr MoveKinds kSales = MoveKinds::Of<SellShares, SellPrivate>();
constexpr MoveKinds kPurchases = MoveKinds::Of<Par, BuyShares, BuyPrivate>();
constexpr MoveKinds kFoundings = MoveKinds::Of<Par, Bid>();

Verdict CheckSharePurchase(const View& game, Seat seat, const BuyShares& purchase) {
  if ((game.state().players[seat].sold_this_round & Bit(purchase.company)) != 0) {
    return Refusal{Rule::kSoldThisRound};
  }
  return CheckPurchase(game, seat, purchase);
}

void ListShares(const View& game, Seat seat, CompanyId company, OfferSink& sink) {
  if (!game.HasPrice(company) || !sink.Wants<BuyShares>()) return;
  const auto offer = [&](int on_sale, const BuyShares& purchase) {
    if (on_sale > 0 && !CheckSharePurchase(game, seat, purchase))
      sink.Add(purchase, PurchaseCost(game, purchase));
  };
  const Certificates bank = game.company(company).HeldBy(kBank);
  const Certificates pool = game.company(company).HeldBy(kPool);
  offer(bank.shares, {company, kBank});
  offer(pool.shares, {company, kPool});
  offer(pool.halves, {company, kPool, kHalfShare});
  if (game.company(company).HeldBy(seat).halves > 0)
    offer(pool.shares, {company, kPool, kShare, true});
  offer(bank.doubles, {company, kBank, kDoubleShare});
  offer(pool.doubles, {company, kPool, kDoubleShare});
}

void EndTurn(Context& game, Frame& frame) {
  const auto& turn = frame.locals.As<Locals>();
  if (turn.sold || turn.bought) {
    NoteActed(game, frame.seat);
  } else {
    NotePassed(game, frame.seat);
  }
  frame.done = true;
}

}  // namespace

void ListPars(const View& game, Seat seat, CompanyId company, OfferSink& sink) {
  if (game.company(company).status != CompanyStatus::kUnfounded) return;
  for (const Cell cell : game.data().market.par_cells) {
    const Par par{company, game.data().market[cell].price};
    if (!sink.Wants<Par>() || CheckPar(game, seat, par)) break;
    sink.Add(par, ParCost(game, par));
  }
}

MoveKinds StockTurn::kinds() const {
  return kPurchases | (rules_.founding ? kFoundings : MoveKinds()) | MoveKinds::Of<Pass>() |
         (rules_.private_trade_by_buyer_only ? MoveKinds::Of<SellShares>() : kSales);
}

Progress StockTurn::Advance(Context& game, Frame& frame) const {
  auto& turn = frame.locals.As<Locals>();
  if (!turn.begun) {
    turn = {.begun = true, .began_over_limit = IsOverLimit(game, frame.seat)};
    turn.sales = {frame.seat, turn.began_over_limit && rules_.one_sale_per_company};
  }
  if (rules_.founding && rules_.founding->Prompts(game, frame.seat)) return Progress::kWaiting;
  if (!turn.bought && Prompts(game, frame.seat)) return Progress::kWaiting;
  OfferSink any(kSales | kPurchases | kFoundings, nullptr);
  ListOffers(game, frame, any);
  if (any.found()) return Progress::kWaiting;
  EndTurn(game, frame);
  return Progress::kDone;
}

bool StockTurn::MustSell(const View& game, const Frame& frame) const {
  const auto& turn = frame.locals.As<Locals>();
  const bool is_bound = turn.began_over_limit || (rules_.excess_sold_at_once && turn.sold);
  if (!is_bound || turn.sold_before_buying || !IsOverLimit(game, frame.seat)) return false;
  OfferSink any(kSales, nullptr);
  turn.sales.List(game, any);
  return any.found();
}

Verdict StockTurn::CheckPrivatePurchase(const View& game, Seat seat,
                                        const BuyPrivate& purchase) const {
  const PrivateId id = purchase.private_company;
  if (const Verdict refused = CheckTrade(game, game.Owner(id).seat(), seat, id, purchase.price)) {
    return refused;
  }
  return rules_.private_trade_by_buyer_only ? kAllowed : CheckRoomForCertificate(game, seat);
}

void StockTurn::ListPurchases(const View& game, Seat seat, OfferSink& sink) const {
  if (sink.Wants<BuyShares>() || (!rules_.founding && sink.Wants<Par>())) {
    for (const CompanyId company : game.data().companies.ids()) {
      ListShares(game, seat, company, sink);
      if (!rules_.founding) ListPars(game, seat, company, sink);
    }
  }
  if (rules_.founding) rules_.founding->ListOffers(game, seat, sink);
  if (!sink.Wants<BuyPrivate>()) return;
  for (const PrivateId id : game.data().privates.ids()) {
    const BuyPrivate purchase{id, 1};
    if (game.Owner(id).seat() && !CheckPrivatePurchase(game, seat, purchase)) {
      sink.Add(purchase, 1, AmountRange{1, game.Cash(seat)});
    }
  }
}

void StockTurn::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  const auto& turn = frame.locals.As<Locals>();
  const bool must_sell = MustSell(game, frame);
  if (!turn.bought && !must_sell) ListPurchases(game, frame.seat, sink);
  if (!turn.sold_before_buying) {
    turn.sales.List(game, sink);
    if (!rules_.private_trade_by_buyer_only) ListPrivateSales(game, frame.seat, sink);
  }
  if (!must_sell) sink.Add(Pass{});
}

Verdict StockTurn::ApplyPurchase(Context& game, Seat seat, const Move& move) const {
  if (rules_.founding && kFoundings.Has(KindOf(move)))
    return rules_.founding->Apply(game, seat, move);
  if (const auto* par = std::get_if<Par>(&move)) {
    if (const Verdict refused = CheckPar(game, seat, *par)) return refused;
    BuyPresidency(game, seat, *par);
  } else if (const auto* shares = std::get_if<BuyShares>(&move)) {
    if (const Verdict refused = CheckSharePurchase(game, seat, *shares)) return refused;
    Purchase(game, seat, *shares);
    SettlePresidency(game, rules_.choose_handover, shares->company);
  } else {
    const auto& purchase = std::get<BuyPrivate>(move);
    if (const Verdict refused = CheckPrivatePurchase(game, seat, purchase)) return refused;
    game.RequireConsent(game.Owner(purchase.private_company).seat());
    SellTo(game, purchase.private_company, seat, purchase.price);
  }
  return kAllowed;
}

Verdict StockTurn::ApplySale(Context& game, Frame& frame, const Move& move) const {
  const Seat seat = frame.seat;
  const auto* sale = std::get_if<SellShares>(&move);
  if (sale == nullptr) return ApplyPrivateSale(game, seat, std::get<SellPrivate>(move));
  TurnSales& sales = frame.locals.As<Locals>().sales;
  if (const Verdict refused = sales.Check(game, *sale)) return refused;
  if (rules_.one_sale_per_company) sales.closed |= Bit(sale->company);
  game.edit().players[seat].sold_this_round |= Bit(sale->company);
  SellAndSettle(game, {rules_.choose_handover, rules_.after_sale}, seat, *sale);
  return kAllowed;
}

Verdict StockTurn::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& turn = frame.locals.As<Locals>();
  if (kSales.Has(KindOf(action.move))) {
    if (turn.sold_before_buying) return Refusal{Rule::kSalesAroundPurchase};
    turn.sold = true;
    return ApplySale(game, frame, action.move);
  }
  if (MustSell(game, frame)) return Refusal{Rule::kMustSell};
  if (std::holds_alternative<Pass>(action.move)) {
    EndTurn(game, frame);
    return kAllowed;
  }
  if (turn.bought) return Refusal{Rule::kOnePurchase};
  turn.bought = true;
  turn.sold_before_buying = turn.sold;
  if (rules_.purchase_ends_turn) EndTurn(game, frame);
  return ApplyPurchase(game, action.by, action.move);
}

}  // namespace railhead
