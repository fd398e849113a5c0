#pragma once

#include "engine/flow/step.h"
#include "engine/mechanics/holdings.h"

namespace railhead {

// The steps that finish what a sale or a purchase starts.
struct TradeSteps {
  // None if there is never a choice. Its locals are a Handover. Where the successor paid in shares
  // but has a 20% certificate, the handover is done, and its frame has the outgoing president and
  // no company.
  StepId choose_handover;
  StepId after_sale;  // or none
};

// These hand over at once, or raise `choose_handover` if there is a choice.
void SettlePresidency(Context& game, StepId choose_handover, CompanyId company);
void SellAndSettle(Context& game, TradeSteps steps, Seat seat, const SellShares& sale);

}  // namespace railhead
