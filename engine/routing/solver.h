#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/routing/problem.h"

namespace railhead::routing {

struct SolveLimits {
  // Asked every so often. Once it answers true, Solve returns the best routes found so far.
  std::function<bool()> should_stop;
};

// Names the first fault of a malformed or oversized problem.
std::optional<std::string> FindFault(const RouteProblem& problem);

// The legal set of routes with the highest revenue. Equal problems give equal routes. The problem
// must have no fault. Safe to call from any thread.
Solution Solve(const RouteProblem& problem, const SolveLimits& limits = {});

}  // namespace railhead::routing
