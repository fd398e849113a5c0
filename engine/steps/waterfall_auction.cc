#include "engine/steps/waterfall_auction.h"

#include <algorithm>

#include "engine/mechanics/cash.h"
#include "engine/mechanics/holdings.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/share_trade.h"
#include "engine/steps/player_turns.h"

namespace railhead {
namespace {

struct Locals {
  Seat last_speaker;  // in the auction of the first lot
};

Money BidOf(const View& game, PrivateId lot, Seat seat) {
  return game.state().privates[lot].bids[seat];
}

struct Bidders {
  Seat highest;
  Seat lowest;
};

Bidders FindBidders(const View& game, PrivateId lot) {
  Bidders bidders;
  for (const Seat seat : game.data().seats()) {
    const Money bid = BidOf(game, lot, seat);
    if (bid == 0) continue;
    if (!bidders.highest || bid > BidOf(game, lot, bidders.highest)) bidders.highest = seat;
    if (!bidders.lowest || bid < BidOf(game, lot, bidders.lowest)) bidders.lowest = seat;
  }
  return bidders;
}

// The first lot has bids only while they are being settled.
bool IsInAuction(const View& game) { return !!FindBidders(game, FirstUnsold(game)).highest; }

bool IsOutrightPurchase(const View& game, PrivateId lot) {
  return lot == FirstUnsold(game) && !IsInAuction(game);
}

Seat NextBidder(const View& game, PrivateId lot, Seat after) {
  Seat seat = game.data().LeftOf(after);
  while (BidOf(game, lot, seat) == 0) seat = game.data().LeftOf(seat);
  return seat;
}

void OpenMinor(Context& game, CompanyId minor, Seat owner) {
  game.edit(minor).president = owner;
  game.Emit(CompanyFounded{minor});
  game.Emit(PresidentChanged{minor, owner});
  Float(game, minor);
}

}  // namespace

Progress WaterfallAuction::Advance(Context& game, Frame& frame) const {
  const PrivateId lot = FirstUnsold(game);
  if (!lot) return Progress::kDone;
  if (IsInAuction(game)) return Settle(game, frame, lot);
  if (AllHavePassed(game)) return AfterAllPassed(game, lot);
  frame.seat = SeatToMove(game);
  if (LotPrice(game, lot) > 0) return Progress::kWaiting;
  NoteActed(game, frame.seat);
  Award(game, lot, frame.seat, 0);
  return Progress::kAgain;
}

Progress WaterfallAuction::Settle(Context& game, Frame& frame, PrivateId lot) const {
  Seat& last_speaker = frame.locals.As<Locals>().last_speaker;
  const Bidders bidders = FindBidders(game, lot);
  frame.seat = rules_.lowest_bidder_speaks
                   ? bidders.lowest
                   : NextBidder(game, lot, last_speaker ? last_speaker : bidders.highest);
  if (frame.seat != bidders.highest) return Progress::kWaiting;
  last_speaker = {};
  Award(game, lot, bidders.highest, BidOf(game, lot, bidders.highest));
  return Progress::kAgain;
}

Progress WaterfallAuction::AfterAllPassed(Context& game, PrivateId lot) const {
  game.edit().calendar.passes_in_a_row = 0;
  if (lot == PrivateId(0)) {
    game.edit().privates[lot].discount += std::min(rules_.discount, LotPrice(game, lot));
  } else if (rules_.runs_to_the_end) {
    PayPrivateIncome(game);
    for (const CompanyId minor : FloatedInOperatingOrder(game)) {
      game.Pay(kBank, game.company(minor).president, rules_.minor_payout, CashReason::kDividend);
      game.Pay(kBank, minor, rules_.minor_payout, CashReason::kRetainedRevenue);
    }
  }
  return rules_.runs_to_the_end ? Progress::kAgain : Progress::kDone;
}

void WaterfallAuction::Award(Context& game, PrivateId lot, Seat buyer, Money price) const {
  game.edit().privates[lot].bids = {};
  game.Pay(buyer, kBank, price, CashReason::kPrivate);
  MovePrivate(game, lot, buyer);
  const PrivateData& data = game.data().privates[lot];
  if (data.minor_id) OpenMinor(game, data.minor_id, buyer);
  if (data.share_company) {
    MoveCertificates(game, data.share_company, kBank, buyer, Certificates::Ordinary(1));
  }
  if (data.presidency_company) {
    game.Raise(rules_.set_par, {}, buyer).locals.As<SetPar::Locals>() = {data.presidency_company};
  }
}

Money WaterfallAuction::LeastBid(const View& game, PrivateId lot) const {
  if (IsOutrightPurchase(game, lot)) return LotPrice(game, lot);
  const Seat highest = FindBidders(game, lot).highest;
  return (highest ? BidOf(game, lot, highest) : LotPrice(game, lot)) + rules_.min_raise;
}

Verdict WaterfallAuction::CheckBid(const View& game, Seat seat, const Bid& bid) const {
  if (!bid.lot || game.Owner(bid.lot) != kBank ||
      (IsInAuction(game) && bid.lot != FirstUnsold(game))) {
    return Refusal{Rule::kLotNotOpen};
  }
  const Money least = LeastBid(game, bid.lot);
  if (IsOutrightPurchase(game, bid.lot) && bid.amount != least) {
    return Refusal{Rule::kLotPrice, least, bid.amount};
  }
  if (bid.amount < least) return Refusal{Rule::kBidTooLow, least, bid.amount};
  return CheckAffordable(UnlockedCash(game, seat, bid.lot), bid.amount);
}

void WaterfallAuction::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (const PrivateId lot : game.data().privates.ids()) {
    const Bid least{lot, LeastBid(game, lot)};
    if (CheckBid(game, frame.seat, least)) continue;
    if (IsOutrightPurchase(game, lot)) {
      sink.Add(least, least.amount);
    } else {
      sink.Add(least, least.amount, AmountRange{least.amount, UnlockedCash(game, frame.seat, lot)});
    }
  }
  sink.Add(Pass{});
}

Verdict WaterfallAuction::Apply(Context& game, Frame& frame, const Action& action) const {
  const Seat seat = action.by;
  const Bid* bid = std::get_if<Bid>(&action.move);
  if (bid != nullptr) {
    if (const Verdict refused = CheckBid(game, seat, *bid)) return refused;
  }

  if (IsInAuction(game)) {
    frame.locals.As<Locals>().last_speaker = seat;
    if (bid == nullptr) {
      if (rules_.lowest_bidder_speaks) game.edit().privates[FirstUnsold(game)].bids[seat] = 0;
      game.Emit(PlayerPassed{seat});
    }
  } else if (bid == nullptr) {
    NotePassed(game, seat);
  } else {
    NoteActed(game, seat);
  }

  if (bid != nullptr && IsOutrightPurchase(game, bid->lot)) {
    Award(game, bid->lot, seat, bid->amount);
  } else if (bid != nullptr) {
    game.edit().privates[bid->lot].bids[seat] = bid->amount;
    game.Emit(BidPlaced{seat, bid->lot, bid->amount});
  }
  return kAllowed;
}

void SetPar::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  const MarketData& market = game.data().market;
  for (const Cell cell : market.par_cells) {
    if (FindOpenParCell(game, market[cell].price))
      sink.Add(Par{frame.locals.As<Locals>().company, market[cell].price});
  }
}

Verdict SetPar::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto& par = std::get<Par>(action.move);
  if (par.company != frame.locals.As<Locals>().company) return Refusal{Rule::kCannotFound};
  const std::optional<Cell> cell = FindOpenParCell(game, par.price);
  if (!cell) return Refusal{Rule::kParPrice, 0, par.price};
  MoveCertificates(game, par.company, kBank, action.by, Certificates::President());
  FoundCompany(game, par.company, action.by, *cell);
  if (game.data().share_rules.incremental_capital)
    game.Pay(kBank, par.company, ParCost(game, par), CashReason::kCapital);
  frame.done = true;
  return kAllowed;
}

}  // namespace railhead
