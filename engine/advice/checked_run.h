#pragma once

#include <stdexcept>

#include "engine/mechanics/run_problem.h"

namespace railhead::advice {

class WrongSolution : public std::runtime_error {
 public:
  WrongSolution() : std::runtime_error("the solver's answer is not a legal run of that revenue") {}
};

// The solution as a run, with each route's true revenue. Throws WrongSolution unless it is legal
// and earns what it claims.
RunTrains CheckedRun(const View& game, CompanyId company, const RunProblem& posed,
                     const routing::Solution& solution);

}  // namespace railhead::advice
