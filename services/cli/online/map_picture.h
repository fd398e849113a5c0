#pragma once

#include <string>

#include "railhead/v1/view.pb.h"

namespace railhead::cli {

// The board in plain text, with a key: each hex's name, what it holds, and a stroke for each edge
// that has track.
std::string DrawMap(const v1::Components& components, const v1::GameState& state);

}  // namespace railhead::cli
