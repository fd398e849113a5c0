#include "engine/bots/self_play.h"

#include <stdexcept>

#include "engine/base/random.h"
#include "engine/flow/game.h"

namespace railhead {

PlayedGame PlayOut(const Ruleset& rules, Bot& bot) {
  return PlayOut(rules, std::vector<Bot*>(rules.data().players, &bot));
}

PlayedGame PlayOut(const Ruleset& rules, std::span<Bot* const> bots, const PlayObserver& observe) {
  if (std::ssize(bots) != rules.data().players) {
    throw std::invalid_argument(std::to_string(rules.data().players) + " seats need as many bots");
  }
  Events events;
  PlayedGame game{Start(rules, events)};
  if (observe) observe(game.state, events);
  while (!View(rules.data(), game.state).finished() && game.actions.size() < kMaxSelfPlayActions) {
    events.clear();
    Bot& bot = *bots[WhoActs(rules, game.state).seat.index()];
    const Action& action = game.actions.emplace_back(bot.Decide(rules, game.state));
    if (const Verdict refused = Apply(rules, game.state, action, events)) {
      throw std::logic_error("a bot's action was refused: " + Explain(rules.data(), *refused));
    }
    if (observe) observe(game.state, events);
  }
  return game;
}

PlayedGame PlayOut(const Ruleset& rules, std::span<const std::string> kinds, std::uint64_t seed,
                   const PlayObserver& observe) {
  Random seeds(seed);
  std::vector<std::unique_ptr<Bot>> owned;
  std::vector<Bot*> bots;
  for (const std::string& kind : kinds) {
    owned.push_back(MakeBot(kind, seeds.Next()));
    if (!owned.back()) throw std::invalid_argument(ExplainUnknownBot(kind));
    bots.push_back(owned.back().get());
  }
  return PlayOut(rules, bots, observe);
}

std::uint64_t SeedOfGame(std::uint64_t series_seed, std::uint64_t number) {
  // 31 bits, which is all that 18xx.games reads of a seed.
  return Random(Random(series_seed).Next() + number).Next() >> 33U;
}

}  // namespace railhead
