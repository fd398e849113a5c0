#pragma once

#include "engine/flow/title.h"

namespace railhead::g1849 {

Title Describe();

}  // namespace railhead::g1849
