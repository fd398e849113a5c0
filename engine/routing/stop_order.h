#pragma once

#include <vector>

#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// Orders the stops that have neighbours so that, at any point, few of the earlier ones still have
// a later neighbour. Each stop's neighbours must be distinct. It spends on this a small part of
// the time that a sweep in that order will take.
std::vector<int> FindNarrowOrder(const std::vector<std::vector<int>>& neighbours, StopSignal& stop);

}  // namespace railhead::routing
