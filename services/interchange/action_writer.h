#pragma once

#include "services/interchange/site_table.h"

namespace railhead::interchange {

// Translates the next action of a game, and names the pieces that it moves. The action must be
// legal, and no consent.
void WriteAction(SiteTable& table, const Action& action, std::vector<SiteAction>& listed);

}  // namespace railhead::interchange
