#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "engine/routing/problem.h"

namespace railhead::routing {

struct SolveLimits {
  // Asked every so often. Once it answers true, Solve returns the best routes found so far.
  // It must not call Solve.
  std::function<bool()> should_stop;
  // The most that lists of candidate routes may hold. Past it the search goes on without them,
  // more slowly but still exactly.
  std::size_t max_list_bytes = std::size_t{8} << 20;
  // The most threads that a long search may use, the caller's among them. The routes do not depend
  // on it, and only the caller's thread asks `should_stop`.
  int threads = 1;
};

// Names the first fault of a malformed or oversized problem. The limits are in size_limits.h.
std::optional<std::string> FindFault(const RouteProblem& problem);

// The legal set of routes with the highest revenue. Equal problems give equal routes. The problem
// must have no fault. Safe to call from any thread.
Solution Solve(const RouteProblem& problem, const SolveLimits& limits = {});

}  // namespace railhead::routing
