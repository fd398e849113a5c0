#pragma once

#include <optional>

#include "engine/model/view.h"
#include "tests/engine/support/name_book.h"

namespace railhead {

// A route as the hexes that it crosses, such as "M12b M12 L11 K10 I10". It starts and ends at a
// hex's first stop, unless a letter names another: "b" is the second.
struct RouteText {
  Name train;
  Name hexes;
  std::optional<Money> claim;
};

// Follows the track and applies no rule of running. Throws std::invalid_argument if there is none.
Route TraceRoute(const NameBook& names, const View& game, const RouteText& text);

}  // namespace railhead
