#pragma once

#include "engine/routing/problem.h"

namespace railhead::routing {

// The best revenue, from every path, every choice of paid stops and every set of routes. It shares
// no code with the solver, and suits only small problems.
Money BruteForceRevenue(const RouteProblem& problem);

}  // namespace railhead::routing
