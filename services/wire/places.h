#pragma once

#include <utility>
#include <vector>

namespace railhead::wire {

// Puts the players who resigned behind all who did not, so that nobody wins by leaving while ahead.
// Both lists are by seat.
template <typename Players, typename Places>
void PlaceResignedLast(const Players& players, Places& places) {
  std::vector<std::pair<bool, int>> ranks;
  for (int seat = 0; seat < static_cast<int>(places.size()); ++seat) {
    ranks.emplace_back(players[seat].resigned(), places[seat]);
  }
  for (int seat = 0; seat < static_cast<int>(places.size()); ++seat) {
    places[seat] = 1;
    for (const auto& rank : ranks) places[seat] += rank < ranks[seat] ? 1 : 0;
  }
}

}  // namespace railhead::wire
