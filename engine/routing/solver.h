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
  // About the most that a long search keeps in each kind of table. Past it the search goes
  // on without them, more slowly but still exactly.
  std::size_t max_table_bytes = std::size_t{64} << 20;
  // The most threads that a long search may use, the caller's among them. The routes do not depend
  // on it, and only the caller's thread asks `should_stop`.
  int threads = 1;
  // The work after which a plain search gives way to a stronger one that takes longer to set up.
  int quick_steps = 64'000;
  // Does without the vector instructions that this processor has. The routes are the same.
  bool portable = false;
};

// Names the first fault of a malformed or oversized problem. The limits are in size_limits.h.
std::optional<std::string> FindFault(const RouteProblem& problem);

// The legal set of routes with the highest revenue. Equal problems give equal routes. The problem
// must have no fault. Safe to call from any thread.
Solution Solve(const RouteProblem& problem, const SolveLimits& limits = {});

}  // namespace railhead::routing
