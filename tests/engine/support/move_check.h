#pragma once

// What must hold for every move of every test. A fault fails the running test.

#include "engine/flow/game.h"

namespace railhead {

// No invariant is broken, and every offer is accepted at its least and its greatest amount.
void CheckPosition(const Ruleset& rules, const State& state);

// Applies the action. It must be accepted exactly if it was offered, and a refusal must leave the
// state and the events as they were.
Verdict ApplyAndCheck(const Ruleset& rules, State& state, const Action& action, Events& events);

}  // namespace railhead
