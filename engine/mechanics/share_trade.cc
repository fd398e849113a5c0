#include "engine/mechanics/share_trade.h"

#include <algorithm>

#include "engine/mechanics/cash.h"
#include "engine/mechanics/market.h"

namespace railhead {
namespace {

constexpr Certificates kOneHalf = Certificates::Ordinary(0, 1);

Certificates Bought(const BuyShares& purchase) {
  return purchase.percent == kHalfShare ? kOneHalf : Certificates::Ordinary(1);
}

Party Payee(const View& game, CompanyId company, Party from) {
  return from == kBank && game.data().share_rules.incremental_capital ? Party(company) : kBank;
}

Verdict CheckOnSale(const View& game, const BuyShares& purchase) {
  const Company& company = game.company(purchase.company);
  if (!game.HasPrice(purchase.company)) return Refusal{Rule::kNotFounded};
  if (company.locked) return Refusal{Rule::kSharesLocked};
  const bool is_a_certificate = purchase.percent == kShare || purchase.percent == kHalfShare;
  if (!is_a_certificate || (purchase.from != kBank && purchase.from != kPool) ||
      !company.HeldBy(purchase.from).Includes(Bought(purchase))) {
    return Refusal{Rule::kShareUnavailable};
  }
  return kAllowed;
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

}  // namespace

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
  if (!FindParCell(game.data().market, par.price)) return Refusal{Rule::kParPrice, 0, par.price};
  if (const Verdict refused = CheckAffordable(game.Cash(seat), ParCost(game, par))) return refused;
  return CheckRoomForCertificate(game, seat);
}

void BuyPresidency(Context& game, Seat seat, const Par& par) {
  game.Pay(seat, Payee(game, par.company, kBank), ParCost(game, par), CashReason::kShares);
  MoveCertificates(game, par.company, kBank, seat, Certificates::President());
  FoundCompany(game, par.company, seat, *FindParCell(game.data().market, par.price));
}

Money PurchaseCost(const View& game, const BuyShares& purchase) {
  const bool at_market = purchase.from == kPool || game.data().share_rules.incremental_capital;
  const Money price = at_market ? game.Price(purchase.company) : game.company(purchase.company).par;
  if (purchase.swap) return DivideRoundingDown(price, 2);
  if (purchase.percent != kHalfShare) return price;
  return game.data().share_rules.half_share_price_rounds_up ? DivideRoundingUp(price, 2)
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
  MoveCertificates(game, purchase.company, purchase.from, seat, Bought(purchase));
  if (purchase.swap) MoveCertificates(game, purchase.company, seat, kPool, kOneHalf);
  FloatIfSold(game, purchase.company);
}

Money ValueOfShares(const View& game, CompanyId company, Money price, Percent percent, int halves) {
  const Percent share = game.data().companies[company].share_percent;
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
  const Certificates held = game.company(sale.company).HeldBy(seat);
  const int most = (game.PercentHeld(seat, sale.company) - held.halves * kHalfShare) / kShare;
  if (sale.shares < 0 || sale.shares > most || sale.halves < 0 || sale.halves > held.halves ||
      sale.shares + sale.halves == 0 || game.KindOf(sale.company) != CompanyKind::kMajor) {
    return Refusal{Rule::kSharesNotHeld};
  }
  if (game.data().share_rules.sale_needs_operation && !game.company(sale.company).has_operated)
    return Refusal{Rule::kNotOperated};
  if (const Verdict refused = CheckHalves(game, seat, sale)) return refused;

  const Percent limit = game.data().share_rules.pool_limit;
  const Percent after = game.PercentHeld(kPool, sale.company) + PercentSold(sale);
  if (after > limit) return Refusal{Rule::kPoolLimit, limit, after};

  const Seat successor = SuccessorAfterSale(game, seat, sale);
  if (!successor && sale.shares > held.shares) return Refusal{Rule::kNoSuccessor};
  if (successor && HandoverPayments(game, sale.company, successor).empty()) {
    return Refusal{Rule::kHandoverOfHalves};
  }
  return kAllowed;
}

std::optional<Handover> Sell(Context& game, Seat seat, const SellShares& sale) {
  const Seat successor = SuccessorAfterSale(game, seat, sale);
  const int ordinary = std::min<int>(sale.shares, game.company(sale.company).HeldBy(seat).shares);
  game.Pay(kBank, seat, SaleProceeds(game, sale), CashReason::kShares);
  MoveCertificates(game, sale.company, seat, kPool, Certificates::Ordinary(ordinary, sale.halves));
  if (sale.swap) MoveCertificates(game, sale.company, kPool, seat, kOneHalf);
  if (!game.data().share_rules.only_president_moves_price) {
    MoveDown(game, sale.company, PercentSold(sale) / kShare);
  } else if (game.company(sale.company).president == seat) {
    MoveDown(game, sale.company, 1);
  }
  if (!successor) return std::nullopt;
  return Handover{sale.company, successor, sale.shares - ordinary};
}

}  // namespace railhead
