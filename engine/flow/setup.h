#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace railhead {

// With its actions, this is the whole of a game. Seat 0 starts with priority.
struct GameSetup {
  std::string title;
  int players = 0;
  std::vector<std::string> options;   // optional rules
  std::vector<std::string> switches;  // named departures from the rulebook
  std::uint64_t seed = 0;
  int rules_version = 0;           // Title::rules_version when the game was made
  std::vector<std::string> draws;  // what chance decided at the start, in the title's words

  bool HasOption(std::string_view option) const;
  bool HasSwitch(std::string_view name) const;
  bool operator==(const GameSetup&) const = default;
};

// Seats by chance: element s is the place, in the caller's list, of the player who gets seat s.
std::vector<int> DrawSeats(int players, std::uint64_t seed);

}  // namespace railhead
