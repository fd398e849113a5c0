#include "engine/mechanics/share_trade.h"

#include <algorithm>

#include "engine/mechanics/cash.h"
#include "engine/mechanics/market.h"

namespace railhead {
namespace {

constexpr Certificates kOneHalf = Certificates::Ordinary(0, 1);

Party Payee(const View& game, CompanyId company, Party from) {
  return from == kBank && game.data().share_rules.incremental_capital ? Party(company) : kBank;
}

Verdict CheckOnSale(const View& game, const BuyShares& purchase) {
  const Company& company = game.company(purchase.company);
  if (!game.HasPrice(purchase.company)) return Refusal{Rule::kNotFounded};
  if (company.locked) return Refusal{Rule::kSharesLocked};
  return CheckCertificateOnSale(game, purchase);
}

Verdict CheckLimits(const View& game, Seat seat, const BuyShares& purchase) {
  const ShareRules& rules = game.data().share_rules;
  const Percent after = game.PercentHeld(seat, purchase.company) + purchase.percent -
                        (purchase.swap ? kHalfShare : 0);
  if (after > rules.holding_limit) return Refusal{Rule::kHoldingLimit, rules.holding_limit, after};
  const bool counts = purchase.percent != kHalfShare && CountsTowardsLimit(game, purchase.company);
  if (counts || (purchase.swap && rules.swap_purchase_needs_room)) {
    return CheckRoomForCertificate(game, seat);
  }
  return kAllowed;
}

Verdict CheckHalves(const View& game, Seat seat, const SellShares& sale) {
  const ShareRules& rules = game.data().share_rules;
  const Company& company = game.company(sale.company);
  if (sale.swap) {
    const bool has_own_change = company.HeldBy(seat).halves > 0 && !rules.swap_sale_any_size;
    if (sale.shares == 0 || sale.halves > 0 || has_own_change ||
        company.HeldBy(kPool).halves == 0) {
      return Refusal{Rule::kSwapNotAllowed};
    }
  }
  if (rules.half_shares_sell_singly && sale.halves > 0 && sale.shares + sale.halves > 1) {
    return Refusal{Rule::kHalfSharesSellSingly};
  }
  return kAllowed;
}

// For a sale that gives the presidency to `successor`, if that is anybody.
Verdict CheckHandover(const View& game, Seat seat, const SellShares& sale, Seat successor) {
  const Company& company = game.company(sale.company);
  const int held = company.HeldBy(seat).shares;
  if (!successor) {
    return sale.shares > held || sale.presidency ? Refusal{Rule::kNoSuccessor} : kAllowed;
  }
  if (sale.presidency && company.HeldBy(successor).doubles == 0)
    return Refusal{Rule::kSharesNotHeld};
  const auto payments = HandoverPayments(game, sale.company, successor);
  if (payments.empty()) return Refusal{Rule::kHandoverOfHalves};
  const bool has_change =
      game.data().share_rules.pool_changes_double_share && company.HeldBy(kPool).shares + held > 0;
  if (payments[0].doubles > 0 && sale.shares == held + 1 && !has_change)
    return Refusal{Rule::kLastCertificateSplit};
  return kAllowed;
}

bool HoldsSale(const View& game, Seat seat, const SellShares& sale) {
  const Certificates held = game.company(sale.company).HeldBy(seat);
  if (sale.presidency && (held.president == 0 || sale.shares >= held.shares)) return false;
  return sale.shares >= 0 && sale.shares <= SharesToSell(game, seat, sale.company) &&
         sale.halves >= 0 && sale.halves <= held.halves && sale.doubles >= 0 &&
         sale.doubles <= held.doubles &&
         (sale.shares + sale.halves + sale.doubles > 0 || sale.presidency);
}

}  // namespace

Certificates CertificateOf(Percent percent) {
  if (percent == kDoubleShare) return Certificates::Double();
  return percent == kHalfShare ? kOneHalf : Certificates::Ordinary(1);
}

Verdict CheckCertificateOnSale(const View& game, const BuyShares& purchase) {
  const Certificates wanted = CertificateOf(purchase.percent);
  if (wanted.percent(0) != purchase.percent || (purchase.from != kBank && purchase.from != kPool)) {
    return Refusal{Rule::kShareUnavailable};
  }
  const Certificates there = game.company(purchase.company).HeldBy(purchase.from);
  if (!there.Includes(wanted)) return Refusal{Rule::kShareUnavailable};
  if (wanted.doubles > 0 && there.shares > 0) return Refusal{Rule::kLastCertificate};
  return kAllowed;
}

int SharesToSell(const View& game, Seat seat, CompanyId company) {
  const Certificates held = game.company(company).HeldBy(seat);
  return held.shares + held.president * game.data().companies[company].president_percent / kShare;
}

Money ParCost(const View& game, const Par& par) {
  return par.price * (game.data().companies[par.company].president_percent / kShare);
}

Verdict CheckPar(const View& game, Seat seat, const Par& par) {
  const Company& company = game.company(par.company);
  const CompanyData& charter = game.data().companies[par.company];
  if (company.status != CompanyStatus::kUnfounded || charter.kind != CompanyKind::kMajor ||
      (charter.founded_from && !game.HasReached(charter.founded_from)))
    return Refusal{Rule::kCannotFound};
  if (company.locked) return Refusal{Rule::kSharesLocked};
  if (!FindOpenParCell(game, par.price)) return Refusal{Rule::kParPrice, 0, par.price};
  if (const Verdict refused = CheckAffordable(game.Cash(seat), ParCost(game, par))) return refused;
  return CheckRoomForCertificate(game, seat);
}

void BuyPresidency(Context& game, Seat seat, const Par& par) {
  game.Pay(seat, Payee(game, par.company, kBank), ParCost(game, par), CashReason::kShares);
  MoveCertificates(game, par.company, kBank, seat, Certificates::President());
  FoundCompany(game, par.company, seat, *FindParCell(game.data().market, par.price));
}

Money PurchaseCost(const View& game, const BuyShares& purchase) {
  const ShareRules& rules = game.data().share_rules;
  const bool at_market =
      purchase.from == kPool || rules.incremental_capital || rules.offering_at_market_price;
  const Money price = at_market ? game.Price(purchase.company) : game.company(purchase.company).par;
  if (purchase.swap) return DivideRoundingDown(price, 2);
  if (purchase.percent != kHalfShare) return price * (purchase.percent / kShare);
  return rules.half_share_price_rounds_up ? DivideRoundingUp(price, 2)
                                          : DivideRoundingDown(price, 2);
}

Verdict CheckPurchase(const View& game, Seat seat, const BuyShares& purchase) {
  if (const Verdict refused = CheckOnSale(game, purchase)) return refused;
  const bool may_swap_there =
      purchase.from == kPool || game.data().share_rules.swap_purchase_from_offering;
  if (purchase.swap && (!may_swap_there || purchase.percent != kShare ||
                        game.company(purchase.company).HeldBy(seat).halves == 0)) {
    return Refusal{Rule::kSwapNotAllowed};
  }
  if (const Verdict refused = CheckAffordable(game.Cash(seat), PurchaseCost(game, purchase))) {
    return refused;
  }
  return CheckLimits(game, seat, purchase);
}

void Purchase(Context& game, Seat seat, const BuyShares& purchase) {
  game.Pay(seat, Payee(game, purchase.company, purchase.from), PurchaseCost(game, purchase),
           CashReason::kShares);
  MoveCertificates(game, purchase.company, purchase.from, seat, CertificateOf(purchase.percent));
  if (purchase.swap) MoveCertificates(game, purchase.company, seat, kPool, kOneHalf);
  FloatIfSold(game, purchase.company);
}

Money ValueOfShares(const View& game, CompanyId company, Money price, Percent percent, int halves) {
  const Percent share = game.data().companies[company].share_percent;
  if (halves == 0 && percent % share == 0) return price * (percent / share);
  if (!game.data().share_rules.half_share_price_rounds_up)
    return DivideRoundingUp(price * percent, share);
  return price * ((percent - halves * kHalfShare) / share) + halves * DivideRoundingUp(price, 2);
}

Money SaleProceeds(const View& game, const SellShares& sale) {
  return ValueOfShares(game, sale.company, game.Price(sale.company), PercentSold(sale),
                       sale.halves - (sale.swap ? 1 : 0));
}

Seat SuccessorAfterSale(const View& game, Seat seat, const SellShares& sale) {
  if (game.company(sale.company).president != seat) return {};
  return FindSuccessor(game, sale.company,
                       game.PercentHeld(seat, sale.company) - PercentSold(sale));
}

Verdict CheckSale(const View& game, Seat seat, const SellShares& sale) {
  if (!game.HasPrice(sale.company)) return Refusal{Rule::kNotFounded};
  if (!HoldsSale(game, seat, sale) || !game.SharesAreTraded(sale.company))
    return Refusal{Rule::kSharesNotHeld};

  if (game.data().share_rules.sale_needs_operation && !game.company(sale.company).has_operated)
    return Refusal{Rule::kNotOperated};
  if (const Verdict refused = CheckHalves(game, seat, sale)) return refused;

  const Percent limit = game.data().share_rules.pool_limit;
  const Percent after = game.PercentHeld(kPool, sale.company) + PercentSold(sale);
  if (after > limit) return Refusal{Rule::kPoolLimit, limit, after};

  return CheckHandover(game, seat, sale, SuccessorAfterSale(game, seat, sale));
}

std::optional<Handover> Sell(Context& game, Seat seat, const SellShares& sale) {
  const Seat successor = SuccessorAfterSale(game, seat, sale);
  const int ordinary = std::min<int>(sale.shares, game.company(sale.company).HeldBy(seat).shares);
  game.Pay(kBank, seat, SaleProceeds(game, sale), CashReason::kShares);
  Certificates sold = Certificates::Ordinary(ordinary, sale.halves);
  sold.doubles = static_cast<std::int8_t>(sale.doubles);
  MoveCertificates(game, sale.company, seat, kPool, sold);
  if (sale.swap) MoveCertificates(game, sale.company, kPool, seat, kOneHalf);
  if (!game.data().share_rules.only_president_moves_price) {
    MoveDown(game, sale.company, PercentSold(sale) / kShare);
  } else if (game.company(sale.company).president == seat) {
    MoveDown(game, sale.company, 1);
  }
  if (!successor) return std::nullopt;
  return Handover{sale.company, successor,
                  sale.presidency ? kDoubleShare / kShare : sale.shares - ordinary};
}

}  // namespace railhead
