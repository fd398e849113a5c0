#pragma once

#include "engine/model/action.h"
#include "engine/model/title_data.h"

namespace railhead {

// Whether every id of the action is one of the title's, so that steps may look them up. Routes are
// left to the run's check.
bool NamesOnlyKnownItems(const TitleData& data, const Action& action);

}  // namespace railhead
