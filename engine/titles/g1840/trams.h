#pragma once

#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// A company holds its spare trams itself, and each line the one that it runs.

// Spare or not.
int CountTrams(const View& game, CompanyId company);
bool IsAnyTramOnSale(const View& game);
// As a company round begins, the colours that go off sale leave the game.
void RetireUnsoldTrams(Context& game);

// The company buys trams and then assigns them.
void RaiseTramTurn(Context& game, const Config& config, CompanyId company, bool must_own_one);

void AddTramSteps(const Assembly& assembly);

}  // namespace railhead::g1840
