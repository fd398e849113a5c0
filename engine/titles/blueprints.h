#pragma once

#include <vector>

#include "engine/flow/blueprint.h"

namespace railhead {

// One for each title of AllTitles.
std::vector<Blueprint> AllBlueprints();

}  // namespace railhead
