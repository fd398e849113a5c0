#pragma once

#include "engine/titles/g1840/config.h"

namespace railhead::g1840 {

// The set-up and the fixed schedule of rounds.
StepId AddCalendar(const Assembly& assembly);

}  // namespace railhead::g1840
