#include "tests/fuzz/sample_games.h"

#include "engine/bots/self_play.h"
#include "engine/titles/registry.h"

namespace railhead::fuzz {
namespace {

void AddGame(std::vector<SampleGame>& games, const Title& title, std::vector<std::string> options) {
  const std::uint64_t seed = games.size();
  const RulesSource source = seed % 2 == 0 ? RulesSource::kSite : RulesSource::kRulebook;
  const int counts = title.max_players - title.min_players + 1;
  for (int tried = 0; tried < counts; ++tried) {
    const int players = title.min_players + static_cast<int>((seed + tried) % counts);
    SampleGame game;
    try {
      game.setup = Titles().NewSetup(title.name, players, options, source, seed);
    } catch (const InvalidSetup&) {
      continue;  // the option needs other players, or another option
    }
    game.rules = Titles().Rules(game.setup);
    game.actions = PlayOut(*game.rules, *MakeBot("random", seed)).actions;
    games.push_back(std::move(game));
    return;
  }
}

}  // namespace

const TitleRegistry& Titles() {
  static const TitleRegistry kTitles = AllTitles();
  return kTitles;
}

const std::vector<SampleGame>& SampleGames() {
  static const std::vector<SampleGame> kGames = [] {
    std::vector<SampleGame> games;
    for (const Title& title : Titles().titles()) {
      AddGame(games, title, {});
      AddGame(games, title, {});
      for (const NamedRule& option : title.options)
        AddGame(games, title, {std::string(option.name)});
    }
    return games;
  }();
  return kGames;
}

}  // namespace railhead::fuzz
