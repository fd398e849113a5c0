#include "engine/mechanics/privates.h"
#include "engine/steps/bidding.h"
#include "engine/steps/player_turns.h"
#include "engine/titles/g1861_1867/opening.h"

namespace railhead::g1861_1867 {
namespace {

struct Locals {
  Bidding bidding;
  std::uint8_t waiting;  // passed before the first bid, but may come back after it
};

// The priority player speaks first, so priority is all that passes from one lot to the next.
void Award(Context& game, const Family& family, Locals& locals, Seat winner, Money price) {
  game.Pay(winner, kBank, price, CashReason::kPrivate);
  MovePrivate(game, FirstUnsold(game), winner);
  NoteActed(game, family.left_of_auctioneer ? game.state().calendar.priority : winner);
  locals = {};
}

Bid LeastBid(const View& game, const Frame& frame) {
  const PrivateId lot = FirstUnsold(game);
  return {lot, frame.locals.As<Locals>().bidding.Least(LotPrice(game, lot))};
}

}  // namespace

Progress PrivateAuction::Advance(Context& game, Frame& frame) const {
  const PrivateId lot = FirstUnsold(game);
  if (!lot) return Progress::kDone;
  auto& locals = frame.locals.As<Locals>();
  Bidding& bidding = locals.bidding;
  if (!bidding.next) bidding.next = game.state().calendar.priority;
  if (LotPrice(game, lot) == 0) {
    Award(game, config(), locals, bidding.next, 0);
    return Progress::kAgain;
  }
  frame.seat = bidding.FindSpeaker(game, LotPrice(game, lot), locals.waiting);
  if (frame.seat) return Progress::kWaiting;
  if (bidding.highest) {
    Award(game, config(), locals, bidding.highest, bidding.amount);
  } else {
    game.edit().privates[lot].discount += kBidStep;
    locals = {};
  }
  return Progress::kAgain;
}

void PrivateAuction::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  OfferBid(game, frame.seat, LeastBid(game, frame), sink);
  sink.Add(Pass{});
}

Verdict PrivateAuction::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& locals = frame.locals.As<Locals>();
  const Bid* bid = std::get_if<Bid>(&action.move);
  if (bid == nullptr) {
    const std::uint8_t out = locals.bidding.out;
    locals.bidding.Leave(game, action.by);
    if (config().early_pass_not_final && !locals.bidding.highest) {
      locals.bidding.out = out;
      locals.waiting |= Bidding::Bit(action.by);
    }
    return kAllowed;
  }
  const Bid least = LeastBid(game, frame);
  if (bid->lot != least.lot) return Refusal{Rule::kLotNotOpen};
  if (const Verdict refused = CheckAmount(game, action.by, least.amount, bid->amount))
    return refused;
  locals.waiting = 0;
  locals.bidding.Raise(game, action.by, *bid);
  if (config().reduced_price_buys && game.state().privates[least.lot].discount > 0) {
    Award(game, config(), locals, action.by, bid->amount);
  }
  return kAllowed;
}

}  // namespace railhead::g1861_1867
