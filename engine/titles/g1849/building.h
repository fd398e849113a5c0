#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// One tile, and before it the choice to close SMS for a landing on the coast.
StepId AddTrackStep(const Assembly& assembly);
// One station, where the corporation reaches or where it lands.
StepId AddStationStep(const Assembly& assembly);
// A side step: closing CNM to mark a port.
StepId AddPortMarker(const Assembly& assembly);

}  // namespace railhead::g1849
