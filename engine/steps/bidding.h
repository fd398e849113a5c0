#pragma once

#include "engine/flow/offer.h"
#include "engine/model/context.h"

namespace railhead {

inline constexpr Money kBidStep = 5;

// An auction that goes clockwise, in steps of 5, and in which a pass is final.
struct Bidding {
  std::uint8_t out;  // a bit for each seat
  Seat highest;
  Seat next;  // the search for a speaker starts here
  Money amount;

  static std::uint8_t Bit(Seat seat) { return static_cast<std::uint8_t>(1U << seat.index()); }

  Money Least(Money opening) const { return highest ? amount + kBidStep : opening; }

  // Puts out those who cannot pay the least bid. Returns who speaks, or nobody if it is over.
  Seat FindSpeaker(const View& game, Money opening, std::uint8_t silent = 0);

  void Raise(Context& game, Seat seat, const Bid& bid);
  void Leave(Context& game, Seat seat);
};

Verdict CheckAmount(const View& game, Party purse, Money least, Money amount,
                    Money step = kBidStep);

// Offers the bid, whose amount is the least, if the purse can pay it.
void OfferBid(const View& game, Party purse, const Bid& least, OfferSink& sink,
              Money step = kBidStep);

}  // namespace railhead
