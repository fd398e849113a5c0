#pragma once

#include "engine/flow/blueprint.h"
#include "engine/flow/title.h"

namespace railhead::g18mex {

Title Describe();
Blueprint Draft();

}  // namespace railhead::g18mex
