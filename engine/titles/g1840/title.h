#pragma once

#include "engine/flow/title.h"

namespace railhead::g1840 {

Title Describe();

}  // namespace railhead::g1840
