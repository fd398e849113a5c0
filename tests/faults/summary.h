#pragma once

#include <string>

#include "tests/faults/trial.h"

namespace railhead::faults {

// Lines of counts that show how much was played, and whether the faults were felt.
std::string Summarise(const Trial& trial, const Evidence& evidence);

}  // namespace railhead::faults
