#include "engine/steps/emergency_funds.h"

#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/worth.h"

namespace railhead {
namespace {

Seat President(const View& game, const Emergency& emergency) {
  return game.company(emergency.company).president;
}

// For a sale that CheckSale allows.
Verdict CheckPermitted(const View& game, const Emergency& emergency, const SellShares& sale) {
  if (sale.swap && !emergency.swaps_allowed) return Refusal{Rule::kSwapNotAllowed};
  if (sale.company == emergency.company &&
      SuccessorAfterSale(game, President(game, emergency), sale)) {
    return Refusal{Rule::kForcedSaleKeepsPresident};
  }
  return kAllowed;
}

// Whether a sale of one certificate fewer would do as well.
bool IsTooLarge(const View& game, const Emergency& emergency, SellShares sale) {
  if (sale.halves > 0) {
    --sale.halves;
  } else {
    --sale.shares;
  }
  return PercentSold(sale) > 0 && SaleProceeds(game, sale) >= emergency.shortfall;
}

std::optional<SellShares> LargestSale(const View& game, const Emergency& emergency) {
  std::optional<SellShares> largest;
  ForEachSale(game, President(game, emergency), [&](const SellShares& sale) {
    if (!CheckPermitted(game, emergency, sale) &&
        (!largest || SaleProceeds(game, sale) > SaleProceeds(game, *largest))) {
      largest = sale;
    }
    return true;
  });
  return largest;
}

void SellEverything(Context& game, const Emergency& emergency) {
  while (const std::optional<SellShares> sale = LargestSale(game, emergency)) {
    if (const auto handover = Sell(game, President(game, emergency), *sale)) {
      // The game ends next, so how a successor pays is not worth a question.
      HandOver(game, *handover, HandoverPayments(game, handover->company, handover->successor)[0]);
    }
  }
}

}  // namespace

Verdict CheckForcedSale(const View& game, const Emergency& emergency, const SellShares& sale) {
  if (emergency.shortfall <= 0) return Refusal{Rule::kSaleNotNeeded};
  if (const Verdict refused = CheckSale(game, President(game, emergency), sale)) return refused;
  if (const Verdict refused = CheckPermitted(game, emergency, sale)) return refused;
  if (IsTooLarge(game, emergency, sale)) return Refusal{Rule::kSaleNotNeeded};
  return kAllowed;
}

void ListForcedSales(const View& game, const Emergency& emergency, OfferSink& sink) {
  ForEachSale(game, President(game, emergency), [&](const SellShares& sale) {
    if (!CheckForcedSale(game, emergency, sale)) sink.Add(sale, -SaleProceeds(game, sale));
    return sink.Wants<SellShares>();
  });
}

Verdict CheckBankruptcy(const View& game, const Emergency& emergency) {
  State state = game.state();
  Events events;
  Context trial(game.data(), state, events);
  SellEverything(trial, emergency);
  const Seat president = President(game, emergency);
  if (trial.Cash(president) - game.Cash(president) >= emergency.shortfall) {
    return Refusal{Rule::kNotBankrupt};
  }
  return kAllowed;
}

void GoBankrupt(Context& game, const Emergency& emergency) {
  const Seat president = President(game, emergency);
  SellEverything(game, emergency);
  game.Pay(president, kBank, game.Cash(president), CashReason::kBankruptcy);
  game.edit().players[president].bankrupt = true;
  EndRound(game);
  FinishGame(game, EndReason::kBankruptcy);
}

}  // namespace railhead
