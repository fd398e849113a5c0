#pragma once

#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// Home, building, the run, its income, and privates.
StepId AddLineTurn(const Assembly& assembly, bool run_is_compulsory);

}  // namespace railhead::g1840
