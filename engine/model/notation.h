#pragma once

// Reads the short notations of spec.h. A fault throws InvalidTitle, which names the owner.

#include <optional>
#include <string_view>
#include <vector>

#include "engine/model/title_data.h"

namespace railhead {

struct GridPoint {
  int x = 0;
  int y = 0;
};

// Nothing unless the name is a letter and a number within the grid.
std::optional<GridPoint> ParseHexName(std::string_view name, bool letter_is_column);

Face ParseFace(const FaceSpec& spec, std::string_view owner);

// A bit for each edge.
std::uint8_t ParseEdges(std::string_view digits, std::string_view owner);

MarketData ParseMarket(const std::vector<std::string_view>& rows);

[[noreturn]] void RejectTitle(std::string_view owner, std::string_view fault,
                              std::string_view value = {});

}  // namespace railhead
