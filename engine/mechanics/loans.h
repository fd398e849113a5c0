#pragma once

#include "engine/model/context.h"

namespace railhead {

// Moves no money.
void SetLoans(Context& game, CompanyId company, int loans);

// As many as its cash allows.
void RepayLoans(Context& game, CompanyId company);

// Loans of a player, which are never repaid.
void LendToPlayer(Context& game, Seat seat, int loans);

}  // namespace railhead
