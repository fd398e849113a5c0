#pragma once

#include <optional>
#include <string>

#include "engine/model/view.h"

namespace railhead {

// Names the first thing that no legal game can show: money, certificates, tiles, tokens or trains
// that are not conserved, an overdraft, an overfull city, a president who does not hold the most.
std::optional<std::string> FindBrokenInvariant(const View& game);

}  // namespace railhead
