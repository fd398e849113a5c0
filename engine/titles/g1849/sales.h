#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// What follows a player's sale: markers keep the market's order whichever is sold first, and the
// outgoing president may ask for the last certificate.

// Before a player can sell, in a stock turn or under compulsion.
void NoteMarketOrder(Context& game, bool keeps_earlier_sales);

void AddSaleSteps(const Assembly& assembly);

}  // namespace railhead::g1849
