#include "engine/titles/g1861_1867/bidding.h"

#include "engine/mechanics/cash.h"

namespace railhead::g1861_1867 {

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

Verdict CheckAmount(const View& game, Seat seat, Money least, Money amount) {
  if (amount < least) return Refusal{Rule::kBidTooLow, least, amount};
  if (amount % kBidStep != 0) return Refusal{Rule::kBidStep, kBidStep, amount};
  return CheckAffordable(game.Cash(seat), amount);
}

void OfferBid(const View& game, Seat seat, const Bid& least, OfferSink& sink) {
  if (CheckAmount(game, seat, least.amount, least.amount)) return;
  const Money most = DivideRoundingDown(game.Cash(seat), kBidStep) * kBidStep;
  sink.Add(least, least.amount, AmountRange{least.amount, most, kBidStep});
}

}  // namespace railhead::g1861_1867
