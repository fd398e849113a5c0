#pragma once

// Stable lower-case names of the model's enumerations, for clients, and what players call things.

#include <string>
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

// "CHI" or "line 5".
std::string NameOf(const CompanyData& company);

// Whether a company's loan is a bond, of which it has at most one.
inline bool LoansAreBonds(const TitleData& data) { return data.loan_rules.share_penalty > 0; }
bool HasLines(const TitleData& data);

}  // namespace railhead::text
