#pragma once

#include <cstdint>

#include "services/statistics/archive/archive.h"

namespace railhead {
class TitleRegistry;
}

namespace railhead::statistics {

struct Rebuilt {
  std::int64_t recorded_games = 0;
  std::int64_t reported_games = 0;
};

// Derives every table again, the dependants' too, in one transaction that readers do not wait for.
// Throws a StatusError, and changes nothing, if a stored log cannot be replayed.
Rebuilt Rebuild(const Archive& archive, const TitleRegistry& titles);

// For the start of the service, once the dependants are attached: learns how the titles are
// spelled, and rebuilds if a migration asked for that. A game whose log cannot be replayed is then
// logged and left out.
void CatchUp(const Archive& archive, const TitleRegistry& titles);

}  // namespace railhead::statistics
