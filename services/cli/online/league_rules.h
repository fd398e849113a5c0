#pragma once

#include <string>

#include "services/cli/league_options.h"

namespace railhead::v1 {
class SeasonRules;
}

namespace railhead::cli {

// Changes what the flags name, and leaves the rest. Throws std::invalid_argument.
void ApplyRuleOptions(const RuleOptions& options, v1::SeasonRules& rules);

// Some lines, for a person.
std::string RulesText(const v1::SeasonRules& rules);

}  // namespace railhead::cli
