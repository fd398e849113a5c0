#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// What happens around the shared stock round.

void BeginStockRound(Context& game, const Config& config, const Frame& frame);
void BeginStockTurn(Context& game, const Config& config, const Frame& frame);
void EndStockRound(Context& game, const Config& config, const Frame& frame);

}  // namespace railhead::g1849
