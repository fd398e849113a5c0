#pragma once

#include "engine/flow/title.h"

namespace railhead::g1861_1867 {

Title Describe1861();
Title Describe1867();

}  // namespace railhead::g1861_1867
