#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "engine/bots/self_play.h"
#include "engine/titles/registry.h"
#include "services/interchange/game_file.h"

namespace railhead::test {

using Json = nlohmann::json;

inline const TitleRegistry& Titles() {
  static const TitleRegistry kTitles = AllTitles();
  return kTitles;
}

// A whole game between bots.
inline interchange::GameRecord BotGame(RulesSource source, std::uint64_t seed, int players = 4,
                                       std::vector<std::string> options = {},
                                       std::string_view title = "18MEX") {
  interchange::GameRecord game{
      .setup = Titles().NewSetup(title, players, std::move(options), source, seed)};
  for (int seat = 1; seat <= players; ++seat)
    game.players.push_back({.name = "Player" + std::to_string(seat)});
  game.actions = PlayOut(*Titles().Rules(game.setup), *MakeBot("random", seed)).actions;
  return game;
}

inline Json Exported(const interchange::GameRecord& game) {
  return Json::parse(interchange::Export(game, Titles()).json);
}

}  // namespace railhead::test
