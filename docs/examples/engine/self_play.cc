// A bot plays a game of each title, with nothing but the installed engine.
#include "engine/bots/self_play.h"

#include <iostream>

#include "engine/bots/random_bot.h"
#include "engine/flow/game.h"
#include "engine/titles/registry.h"

int main() {
  const railhead::TitleRegistry titles = railhead::AllTitles();
  for (const char* title : {"18MEX", "1861", "1867", "1849", "1840"}) {
    const auto rules = titles.Rules(
        titles.NewSetup(title, /*players=*/4, {}, railhead::RulesSource::kRulebook, /*seed=*/1));
    railhead::RandomBot bot(/*seed=*/1);
    const railhead::PlayedGame game = railhead::PlayOut(*rules, bot);
    const bool over = railhead::WhoActs(*rules, game.state).step.empty();
    std::cout << title << (over ? " ended after " : " goes on after ") << game.actions.size()
              << " actions\n";
  }
}
