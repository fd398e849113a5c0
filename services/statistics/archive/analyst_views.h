#pragma once

#include "services/runtime/database.h"

namespace railhead::statistics {

// Keeps the views of the schema `analytics`, and the role `railhead_analyst` that may read them and
// nothing else. These are no migration, since they need rights that the service's user may lack:
// then it logs a warning, and tries again at the next start.
void PublishAnalystViews(runtime::Database& database);

}  // namespace railhead::statistics
