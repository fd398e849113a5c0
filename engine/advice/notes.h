#pragma once

#include <string>

#include "engine/advice/advice.h"

namespace railhead::advice {

// What the figures of an option leave unsaid, as in "starts phase 4; loses 2, 2". May be empty.
std::string NotesOn(const TitleData& data, const Option& option);

}  // namespace railhead::advice
