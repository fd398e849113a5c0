#pragma once

// The engine's front door. These functions keep no state of their own and are safe to call from
// any thread.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/flow/offer.h"
#include "engine/flow/ruleset.h"

namespace railhead {

// The game as it waits for its first decision. Appends to the events, as Apply does.
State Start(const Ruleset& rules, Events& events);

// Plays all that needs no decision, in a position that was set up by hand.
void Resume(const Ruleset& rules, State& state, Events& events);

// Plays an action and all that follows without a decision. A refusal leaves the state and the
// events as they were. The action may hold any values.
[[nodiscard]] Verdict Apply(const Ruleset& rules, State& state, const Action& action,
                            Events& events);

// Who must act. Everything is empty once the game is over.
struct Waiting {
  Seat seat;
  CompanyId company;
  std::string_view step;
};
Waiting WhoActs(const Ruleset& rules, const State& state);

// Every offer is of one of these kinds, but a kind may turn out to have no offer.
MoveKinds OpenKinds(const Ruleset& rules, const State& state);

// Everything that may be done now, of the given kinds. Of the rotations that give a tile the same
// shape, only the first is listed.
std::vector<Offer> ListOffers(const Ruleset& rules, const State& state,
                              MoveKinds kinds = MoveKinds::All());

// "POOL_LIMIT: This sale would leave 60% in the pool; the limit is 50% (18MEX rule 3.2a)."
std::string Explain(const TitleData& data, const Refusal& refusal);

// A hash of the game's facts by their printed names, so it outlives changes to State's layout.
std::uint64_t Digest(const Ruleset& rules, const State& state);

}  // namespace railhead
