#include "engine/steps/emergency_funds.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/worth.h"

namespace railhead {
namespace {

// For a sale that CheckSale allows.
Verdict CheckPermitted(const View& game, const Emergency& emergency, const SellShares& sale) {
  if ((emergency.closed_to_sales & Bit(sale.company)) != 0)
    return Refusal{Rule::kOneSalePerCompany};
  if (sale.swap && !emergency.swaps_allowed) return Refusal{Rule::kSwapNotAllowed};
  if (sale.company == emergency.company && SuccessorAfterSale(game, emergency.president, sale)) {
    return Refusal{Rule::kForcedSaleKeepsPresident};
  }
  return kAllowed;
}

// Whether a sale of one certificate fewer would do as well.
bool IsTooLarge(const View& game, const Emergency& emergency, SellShares sale) {
  if (sale.halves > 0) {
    --sale.halves;
  } else if (sale.shares > 0) {
    --sale.shares;
  } else {
    return false;
  }
  if (PercentSold(sale) <= 0 || SaleProceeds(game, sale) < emergency.shortfall) return false;
  const Verdict refused = CheckSale(game, emergency.president, sale);
  return !refused || refused->rule != Rule::kLastCertificateSplit;
}

// A company's only lot may not hold back what is needed, or its seller could go bankrupt by choice
// and keep the rest.
bool IsTooSmall(const View& game, const Emergency& emergency, const SellShares& sale) {
  if (!emergency.one_sale_per_company) return false;
  IdArray<CompanyId, Money, kMaxCompanies> most;
  ForEachSale(game, emergency.president, [&](const SellShares& lot) {
    if (!CheckPermitted(game, emergency, lot))
      most[lot.company] = std::max(most[lot.company], SaleProceeds(game, lot));
    return true;
  });
  const Money held_back = most[sale.company] - SaleProceeds(game, sale);
  return held_back > 0 &&
         std::accumulate(most.values.begin(), most.values.end(), -held_back) < emergency.shortfall;
}

void SellEverything(Context& game, const Emergency& emergency) {
  while (const std::optional<SellShares> sale = LargestSale(game, emergency)) {
    if (const auto handover = Sell(game, emergency.president, *sale)) {
      // Only the sum matters, so how a successor pays is not worth a question.
      HandOver(game, *handover, HandoverPayments(game, handover->company, handover->successor)[0]);
    }
  }
}

}  // namespace

Verdict CheckForcedSale(const View& game, const Emergency& emergency, const SellShares& sale) {
  if (emergency.shortfall <= 0) return Refusal{Rule::kSaleNotNeeded};
  if (const Verdict refused = CheckSale(game, emergency.president, sale)) return refused;
  if (const Verdict refused = CheckPermitted(game, emergency, sale)) return refused;
  if (IsTooLarge(game, emergency, sale)) return Refusal{Rule::kSaleNotNeeded};
  if (IsTooSmall(game, emergency, sale)) return Refusal{Rule::kOneSalePerCompany};
  return kAllowed;
}

void ListForcedSales(const View& game, const Emergency& emergency, OfferSink& sink) {
  if (!sink.Wants<SellShares>()) return;
  ForEachSale(game, emergency.president, [&](const SellShares& sale) {
    if (!CheckForcedSale(game, emergency, sale)) sink.Add(sale, -SaleProceeds(game, sale));
    return sink.Wants<SellShares>();
  });
}

std::optional<SellShares> LargestSale(const View& game, const Emergency& emergency) {
  // Of equal sales, one that keeps the president's certificate, as on 18xx.games.
  const auto rank = [&](const SellShares& sale) {
    return std::pair(SaleProceeds(game, sale), !sale.presidency);
  };
  std::optional<SellShares> largest;
  ForEachSale(game, emergency.president, [&](const SellShares& sale) {
    if (!CheckPermitted(game, emergency, sale) && (!largest || rank(sale) > rank(*largest)))
      largest = sale;
    return true;
  });
  return largest;
}

Verdict CheckBankruptcy(const View& game, const Emergency& emergency) {
  State state = game.state();
  Events events;
  Context trial(game.data(), state, events);
  SellEverything(trial, emergency);
  const Seat president = emergency.president;
  if (trial.Cash(president) - game.Cash(president) >= emergency.shortfall) {
    return Refusal{Rule::kNotBankrupt};
  }
  return kAllowed;
}

void GoBankrupt(Context& game, const Emergency& emergency) {
  const Seat president = emergency.president;
  SellEverything(game, emergency);
  game.Pay(president, kBank, game.Cash(president), CashReason::kBankruptcy);
  game.edit().players[president].bankrupt = true;
  EndRound(game);
  FinishGame(game, EndReason::kBankruptcy);
}

}  // namespace railhead
