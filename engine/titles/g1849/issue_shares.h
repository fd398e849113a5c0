#pragma once

#include "engine/titles/g1849/config.h"

namespace railhead::g1849 {

// A corporation sells treasury certificates to the pool, or buys one back.
StepId AddIssueStep(const Assembly& assembly);

}  // namespace railhead::g1849
