#pragma once

// What a client is shown of a game.

#include "engine/flow/offer.h"
#include "engine/flow/ruleset.h"
#include "engine/text/narrator.h"
#include "railhead/v1/view.pb.h"

namespace railhead::wire {

v1::Offer ToWire(const TitleData& data, const text::Narrator& narrator, const Offer& offer);

v1::Progress ProgressOf(const Ruleset& rules, const State& state);
v1::GameState StateOf(const Ruleset& rules, const text::Narrator& narrator, const State& state);
v1::Components ComponentsOf(const TitleData& data, const text::Narrator& narrator);

}  // namespace railhead::wire
