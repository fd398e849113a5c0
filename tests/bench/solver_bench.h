#pragma once

#include <vector>

#include "tests/bench/recorded_work.h"

namespace railhead::test {

// Without recorded titles only the hard boards are timed, and against nothing.
void RegisterSolverBenchmarks(const std::vector<RecordedTitle>& recorded,
                              const TitleRegistry& titles);

}  // namespace railhead::test
