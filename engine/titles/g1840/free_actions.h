#pragma once

#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// Returning a private and scrapping a tram, which need no turn.
StepId AddFreeActions(const Assembly& assembly);

}  // namespace railhead::g1840
