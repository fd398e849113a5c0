#pragma once

// Stable lower-case names of the model's enumerations, for clients.

#include <string_view>

#include "engine/model/round.h"
#include "engine/model/spec.h"
#include "engine/model/state.h"

namespace railhead::text {

std::string_view Word(Colour colour);
std::string_view Word(StopKind kind);
std::string_view Word(Terrain terrain);
std::string_view Word(Gauge gauge);
std::string_view Word(BuildBonus bonus);  // empty for none
std::string_view Word(CompanyKind kind);
std::string_view Word(CompanyStatus status);
std::string_view Word(RoundKind kind);

}  // namespace railhead::text
