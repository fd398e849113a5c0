#include "engine/steps/presidency.h"

#include <string>

#include "engine/mechanics/share_trade.h"

namespace railhead {
namespace {

void Settle(Context& game, StepId choose_handover, const Handover& handover) {
  const auto payments = HandoverPayments(game, handover.company, handover.successor);
  if (payments.size() == 1) {
    const Seat outgoing = game.company(handover.company).president;
    HandOver(game, handover, payments[0]);
    if (game.company(handover.company).HeldBy(handover.successor).doubles > 0) {
      game.Raise(choose_handover, {}, outgoing).locals.As<Handover>() = handover;
    }
  } else {
    game.Raise(choose_handover, handover.company, handover.successor).locals.As<Handover>() =
        handover;
  }
}

}  // namespace

void SettlePresidency(Context& game, StepId choose_handover, CompanyId company) {
  const Seat president = game.company(company).president;
  if (!president) return;
  if (const Seat successor = FindSuccessor(game, company, game.PercentHeld(president, company))) {
    Settle(game, choose_handover, {company, successor});
  }
}

void SellAndSettle(Context& game, TradeSteps steps, Seat seat, const SellShares& sale) {
  if (steps.after_sale) game.Raise(steps.after_sale, sale.company);
  if (const auto handover = Sell(game, seat, sale)) Settle(game, steps.choose_handover, *handover);
}

}  // namespace railhead
