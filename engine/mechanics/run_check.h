#pragma once

// Checks a submitted run by walking the board. It shares no search code with the solver.

#include <vector>

#include "engine/base/refusal.h"
#include "engine/model/view.h"

namespace railhead {

// Appends each route's true revenue if the run is legal.
Verdict CheckRun(const View& game, CompanyId company, const RunTrains& run,
                 std::vector<Money>& revenues);

// For tables that demand the best run; Apply itself accepts any legal one.
Verdict CheckRunIsBest(const View& game, CompanyId company, const RunTrains& run, Money best);

// The stops of a route in order, as far as its track is unbroken.
std::vector<StopRef> RouteStops(const View& game, const Route& route);

}  // namespace railhead
