#pragma once

#include "services/interchange/site_table.h"

namespace railhead::interchange {

// Translates the next action of a file, and names the pieces that it moves. Nothing for one that
// only announces the next. Throws FileError.
std::optional<Action> ReadAction(SiteTable& table, const SiteAction& listed);

}  // namespace railhead::interchange
