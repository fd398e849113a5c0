#pragma once

// A player offers a private to another, in a stock turn or to raise cash for a train.

#include "engine/flow/offer.h"
#include "engine/model/context.h"

namespace railhead {

void ListPrivateSales(const View& game, Seat seller, OfferSink& sink);
Verdict ApplyPrivateSale(Context& game, Seat seller, const SellPrivate& sale);

}  // namespace railhead
