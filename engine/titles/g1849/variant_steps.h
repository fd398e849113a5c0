#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// The steps of a turn that the variants add.

StepId AddStationPurchase(const Assembly& assembly);
StepId AddETokenPurchase(const Assembly& assembly);
void PayInterest(Context& game, const Config& config, const Frame& frame);
StepId AddBondStep(const Assembly& assembly);

}  // namespace railhead::g1849
