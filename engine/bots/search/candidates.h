#pragma once

#include <vector>

#include "engine/bots/greedy/turn.h"

namespace railhead::search {

// The few moves that are worth comparing with the usual one, which comes first. There are none
// besides it for most decisions.
std::vector<Action> Candidates(const greedy::Turn& turn, const Action& usual);

}  // namespace railhead::search
