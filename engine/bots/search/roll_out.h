#pragma once

#include <cstdint>

#include "engine/bots/greedy/turn.h"

namespace railhead::search {

struct RollOut {
  State state;               // where it stopped
  greedy::Forecast returns;  // of the shares that had a price when it began
  int actions = 0;
};

// Plays on with a hasty greedy bot in every seat, to the end of the game or until `last_round`
// operating rounds have ended. A first action may be given. Lines that come up are drawn anew from
// the seed, so nothing hidden shows in the result.
RollOut PlayOn(const Ruleset& rules, const State& state, greedy::Earnings& earnings,
               std::uint64_t seed, int last_round, const Action* first = nullptr);

// The player's lead over the others, counting what their companies are still likely to pay.
double Standing(const View& game, Seat seat, greedy::Earnings& earnings);

}  // namespace railhead::search
