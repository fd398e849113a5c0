#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// The player must pay the bank, selling shares if need be. `company` is the operating corporation
// whose debt it is, or none if that has closed.
void Demand(Context& game, const Config& config, Seat president, CompanyId company, Money amount);

// Paying such a debt, going bankrupt, and the choice between a loan and leaving the game.
void AddDebtSteps(const Assembly& assembly);

}  // namespace railhead::g1849
