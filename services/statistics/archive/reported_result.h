#pragma once

#include <functional>
#include <string>
#include <vector>

#include "services/results/result.h"
#include "services/statistics/archive/outcome.h"

namespace railhead::statistics {

// Throws a StatusError, which blames the field "finishers", unless these can be one game's. Gives
// them places from 1, by their net worths if every place is 0.
std::vector<results::Finisher> CheckedFinishers(std::vector<results::Finisher> finishers);

// Sets who played and how they did, in the order of their seats if they have any.
void SetFinishers(std::vector<results::Finisher> finishers,
                  const std::function<PlayerId(const std::string&)>& name_id_of, Version& version);

}  // namespace railhead::statistics
