#pragma once

// What a president must do when the company cannot pay what it must.

#include "engine/flow/offer.h"
#include "engine/model/context.h"

namespace railhead {

// `shortfall` is what the company and its president together still lack.
struct Emergency {
  Seat president;
  CompanyId company;  // the operating one, whose president must stay; or none
  Money shortfall = 0;
  bool swaps_allowed = true;
  bool one_sale_per_company = false;
  std::uint32_t closed_to_sales = 0;  // a bit for each company that has had its one sale
  bool is_own_debt = true;            // else another company left it to the president as it closed
};

Verdict CheckForcedSale(const View& game, const Emergency& emergency, const SellShares& sale);
void ListForcedSales(const View& game, const Emergency& emergency, OfferSink& sink);

// The permitted sale that raises the most, or nothing.
std::optional<SellShares> LargestSale(const View& game, const Emergency& emergency);
// Allowed only if every permitted sale would still leave the president short.
Verdict CheckBankruptcy(const View& game, const Emergency& emergency);
// Makes those sales, takes the president's cash and ends the game.
void GoBankrupt(Context& game, const Emergency& emergency);

}  // namespace railhead
