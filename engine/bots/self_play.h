#pragma once

#include <cstdint>
#include <vector>

#include "engine/bots/bot.h"

namespace railhead {

// Many times the length of any real game.
inline constexpr std::size_t kMaxSelfPlayActions = 20'000;

struct PlayedGame {
  State state;
  std::vector<Action> actions;
};

// One bot plays every seat, to the end of the game or kMaxSelfPlayActions.
PlayedGame PlayOut(const Ruleset& rules, Bot& bot);

// The seed of one game in a series. It does not depend on which other games are played.
std::uint64_t SeedOfGame(std::uint64_t series_seed, std::uint64_t number);

}  // namespace railhead
