#pragma once

#include "engine/flow/blueprint.h"
#include "engine/flow/title.h"

namespace railhead::g1849 {

Title Describe();
Blueprint Draft();

}  // namespace railhead::g1849
