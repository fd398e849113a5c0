#pragma once

#include "engine/flow/blueprint.h"
#include "engine/flow/title.h"

namespace railhead::g1861_1867 {

Title Describe1861();
Title Describe1867();
Blueprint Draft1861();
Blueprint Draft1867();

}  // namespace railhead::g1861_1867
