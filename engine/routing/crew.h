#pragma once

#include <functional>

#include "engine/routing/stop_signal.h"

namespace railhead::routing {

// Calls `work` once for each part, in rising order, on up to `threads` threads that end before it
// returns. The caller's is number 0, and alone uses `stop`. If that is raised, so are the
// signals of the others, and parts may be left undone.
void ShareWork(int parts, int threads, StopSignal& stop,
               const std::function<void(int part, int thread, StopSignal& stop)>& work);

}  // namespace railhead::routing
