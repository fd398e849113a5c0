#pragma once

// Buying shares from the bank and selling them to the pool, whatever the round.

#include <optional>

#include "engine/mechanics/holdings.h"

namespace railhead {

Money ParCost(const View& game, const Par& par);
Verdict CheckPar(const View& game, Seat seat, const Par& par);
void BuyPresidency(Context& game, Seat seat, const Par& par);

Money PurchaseCost(const View& game, const BuyShares& purchase);
Verdict CheckPurchase(const View& game, Seat seat, const BuyShares& purchase);
// The caller settles the presidency.
void Purchase(Context& game, Seat seat, const BuyShares& purchase);

constexpr Percent PercentSold(const SellShares& sale) {
  return sale.shares * kShare + (sale.halves - (sale.swap ? 1 : 0)) * kHalfShare +
         (sale.doubles + (sale.presidency ? 1 : 0)) * kDoubleShare;
}

// The one certificate of that size.
Certificates CertificateOf(Percent percent);
// Whether that place has such a certificate, and may part with it.
Verdict CheckCertificateOnSale(const View& game, const BuyShares& purchase);
// The most that SellShares::shares can be.
int SharesToSell(const View& game, Seat seat, CompanyId company);

// What some certificates fetch, or count at the end, at a price.
Money ValueOfShares(const View& game, CompanyId company, Money price, Percent percent, int halves);
Money SaleProceeds(const View& game, const SellShares& sale);

// Who would take over through this sale, or nobody.
Seat SuccessorAfterSale(const View& game, Seat seat, const SellShares& sale);
Verdict CheckSale(const View& game, Seat seat, const SellShares& sale);

// Pays the seller and drops the price. A handover that it returns is the caller's to finish.
[[nodiscard]] std::optional<Handover> Sell(Context& game, Seat seat, const SellShares& sale);

// Calls visit(sale) for every sale that CheckSale allows, until it returns false.
template <typename Visit>
void ForEachSale(const View& game, Seat seat, Visit visit) {
  for (const CompanyId company : game.data().companies.ids()) {
    const Certificates held = game.company(company).HeldBy(seat);
    if (held.empty() || !game.SharesAreTraded(company)) continue;
    const int most = SharesToSell(game, seat, company);
    const bool may_name_presidency =
        held.president > 0 && game.data().companies[company].certificates.doubles > 0;
    const auto stops_at = [&](const SellShares& sale) {
      return !CheckSale(game, seat, sale) && !visit(sale);
    };
    const bool pool_has_change = game.company(company).HeldBy(kPool).halves > 0;
    for (int shares = 0; shares <= most; ++shares) {
      if (pool_has_change && stops_at({company, shares, 0, true})) return;
      for (int halves = shares == 0 ? 1 : 0; halves <= held.halves; ++halves) {
        if (stops_at({company, shares, halves, false})) return;
      }
      if (held.doubles > 0 && stops_at({.company = company, .shares = shares, .doubles = 1}))
        return;
      if (may_name_presidency &&
          stops_at({.company = company, .shares = shares, .presidency = true}))
        return;
    }
  }
}

}  // namespace railhead
