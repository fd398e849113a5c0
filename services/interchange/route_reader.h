#pragma once

#include <span>

#include "services/interchange/site_table.h"

namespace railhead::interchange {

// The site lists a route's hexes, which do not always fix its track. This finds a reading that is
// legal and agrees with the listed stops and revenue. If there is none it returns some reading, so
// that the engine can name the broken rule. Throws FileError.
RunTrains ReadRun(SiteTable& table, CompanyId company, std::span<const SiteRoute> routes);

}  // namespace railhead::interchange
