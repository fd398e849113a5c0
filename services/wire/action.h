#pragma once

// Setups and actions, to and from their messages.

#include <string_view>

#include "engine/flow/setup.h"
#include "engine/model/action.h"
#include "engine/model/title_data.h"
#include "railhead/v1/action.pb.h"

namespace railhead::wire {

v1::Setup ToWire(const GameSetup& setup);

// TitleRegistry::Rules checks the result.
GameSetup FromWire(const v1::Setup& setup);

// Every id of the action must be one of the title's.
v1::Action ToWire(const TitleData& data, const Action& action);

// Throws a runtime::StatusError with INVALID_ARGUMENT if a part is missing, oversized, or names
// something that the game lacks. The error's field starts with `field`, the action's place in its
// request. Whether the action is legal is for the engine to say.
Action FromWire(const TitleData& data, const v1::Action& action, std::string_view field = "action");

}  // namespace railhead::wire
