#pragma once

#include "engine/flow/title.h"

namespace railhead::g18mex {

Title Describe();

}  // namespace railhead::g18mex
