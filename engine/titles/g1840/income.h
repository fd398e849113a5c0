#pragma once

#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// A line's cash is its part of its company's revenue box.

// After a line's run.
void CollectIncome(Context& game, const Config& config, const Frame& frame);
// The company pays the bank, with its director's cash and then loans for what it lacks.
void PayWithDirectorsHelp(Context& game, CompanyId company, Money amount, CashReason reason);

// A company's dividend, and a Stadtbahn company's run and payout.
void AddDividendSteps(const Assembly& assembly);

}  // namespace railhead::g1840
