#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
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

// Told the events of the start, and then those of each action, with the state that they led to.
using PlayObserver = std::function<void(const State& state, const Events& events)>;

// Likewise with a bot for each seat.
PlayedGame PlayOut(const Ruleset& rules, std::span<Bot* const> bots,
                   const PlayObserver& observe = {});

// Makes a bot of the named kind for each seat, seeded from the game's seed and the seat. Throws
// std::invalid_argument for an unknown kind.
PlayedGame PlayOut(const Ruleset& rules, std::span<const std::string> kinds, std::uint64_t seed,
                   const PlayObserver& observe = {});

// The seed of one game in a series. It does not depend on which other games are played.
std::uint64_t SeedOfGame(std::uint64_t series_seed, std::uint64_t number);

}  // namespace railhead
