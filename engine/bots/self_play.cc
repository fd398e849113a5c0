#include "engine/bots/self_play.h"

#include <stdexcept>

#include "engine/base/random.h"
#include "engine/flow/game.h"

namespace railhead {

PlayedGame PlayOut(const Ruleset& rules, Bot& bot) {
  Events events;
  PlayedGame game{Start(rules, events)};
  while (!View(rules.data(), game.state).finished() && game.actions.size() < kMaxSelfPlayActions) {
    events.clear();
    const Action& action = game.actions.emplace_back(bot.Decide(rules, game.state));
    if (const Verdict refused = Apply(rules, game.state, action, events)) {
      throw std::logic_error("a bot's action was refused: " + Explain(rules.data(), *refused));
    }
  }
  return game;
}

std::uint64_t SeedOfGame(std::uint64_t series_seed, std::uint64_t number) {
  // 31 bits, which is all that 18xx.games reads of a seed.
  return Random(Random(series_seed).Next() + number).Next() >> 33U;
}

}  // namespace railhead
