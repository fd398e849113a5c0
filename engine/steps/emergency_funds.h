#pragma once

// What a president must do when the company cannot pay for a compulsory train.

#include "engine/flow/offer.h"
#include "engine/model/context.h"

namespace railhead {

// `shortfall` is what the company and its president together still lack.
struct Emergency {
  CompanyId company;
  Money shortfall = 0;
  bool swaps_allowed = true;
};

Verdict CheckForcedSale(const View& game, const Emergency& emergency, const SellShares& sale);
void ListForcedSales(const View& game, const Emergency& emergency, OfferSink& sink);

// Allowed only if every permitted sale would still leave the president short.
Verdict CheckBankruptcy(const View& game, const Emergency& emergency);

// Makes those sales, takes the president's cash and ends the game.
void GoBankrupt(Context& game, const Emergency& emergency);

}  // namespace railhead
