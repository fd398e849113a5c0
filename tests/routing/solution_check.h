#pragma once

#include <string>

#include "engine/routing/problem.h"

namespace railhead::routing {

// What makes a solution illegal or its sums wrong; empty if nothing does. It does not judge whether
// the solution is the best.
std::string FindBreach(const RouteProblem& problem, const Solution& solution);

}  // namespace railhead::routing
