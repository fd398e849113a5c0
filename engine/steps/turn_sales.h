#pragma once

#include "engine/flow/offer.h"
#include "engine/model/view.h"

namespace railhead {

// Which shares a player may sell in a stock turn.
struct TurnSales {
  Seat seat;
  bool must_reach_limit;  // over the certificate limit, with one sale of each company
  std::uint32_t closed;   // a bit for each company that has had its one sale

  Verdict Check(const View& game, const SellShares& sale) const;
  void List(const View& game, OfferSink& sink) const;
};

}  // namespace railhead
