#pragma once

#include <span>
#include <vector>

#include "engine/routing/branch.h"
#include "engine/routing/shares.h"

namespace railhead::routing {

// Up to `count` sets of which the shares hold too many pairs. The shares come largest first.
std::vector<OddSet> FindOverusedSets(std::span<const Share> shares, int bits, int count);

}  // namespace railhead::routing
