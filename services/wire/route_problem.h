#pragma once

#include <optional>
#include <string>

#include "engine/routing/problem.h"
#include "railhead/v1/optimiser.pb.h"

namespace railhead::wire {

struct DecodedRouteProblem {
  routing::RouteProblem problem;  // fit to solve only if there is no fault
  std::optional<std::string> fault;
};

// Each link's track must lie within the problem's list of track.
v1::RouteProblem EncodeRouteProblem(const routing::RouteProblem& problem);
// Takes any message, and names the first fault of one that is malformed or oversized.
DecodedRouteProblem DecodeRouteProblem(const v1::RouteProblem& message);

v1::RouteSolution EncodeRouteSolution(const routing::Solution& solution);
// Copies the numbers as they are: it does not check them against a problem.
routing::Solution DecodeRouteSolution(const v1::RouteSolution& message);

}  // namespace railhead::wire
