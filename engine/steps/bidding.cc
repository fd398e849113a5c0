#include "engine/steps/bidding.h"

#include "engine/mechanics/cash.h"

namespace railhead {

Seat Bidding::FindSpeaker(const View& game, Money opening, std::uint8_t silent) {
  for (const Seat seat : game.data().seats()) {
    if (seat != highest && game.Cash(seat) < Least(opening)) out |= Bit(seat);
  }
  Seat seat = next;
  for (int asked = 0; asked < game.data().players; ++asked, seat = game.data().LeftOf(seat)) {
    if (seat != highest && ((out | silent) & Bit(seat)) == 0) return seat;
  }
  return {};
}

void Bidding::Raise(Context& game, Seat seat, const Bid& bid) {
  highest = seat;
  amount = bid.amount;
  next = game.data().LeftOf(seat);
  game.Emit(BidPlaced{seat, bid.lot, bid.amount, bid.company, bid.package});
}

void Bidding::Leave(Context& game, Seat seat) {
  out |= Bit(seat);
  next = game.data().LeftOf(seat);
  game.Emit(PlayerPassed{seat});
}

Verdict CheckAmount(const View& game, Party purse, Money least, Money amount, Money step) {
  if (amount < least) return Refusal{Rule::kBidTooLow, least, amount};
  if (amount % step != 0) return Refusal{Rule::kBidStep, step, amount};
  return CheckAffordable(game.Cash(purse), amount);
}

void OfferBid(const View& game, Party purse, const Bid& least, OfferSink& sink, Money step) {
  if (CheckAmount(game, purse, least.amount, least.amount, step)) return;
  const Money most = DivideRoundingDown(game.Cash(purse), step) * step;
  sink.Add(least, least.amount, AmountRange{least.amount, most, step});
}

}  // namespace railhead
