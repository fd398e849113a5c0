#pragma once

#include "engine/routing/problem.h"
#include "engine/routing/puzzle.h"
#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// Improves a solution until it is proved best, by branch and price: where trains dispute a bit of
// track, either one of them has it alone or its squad keeps off it.
Solution SearchAtLength(const Puzzle& puzzle, const Solution& start, StopSignal& stop);

}  // namespace railhead::routing
