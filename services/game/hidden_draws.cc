#include "services/game/hidden_draws.h"

#include <algorithm>

namespace railhead::game {

bool HasHiddenDraws(const TitleRegistry& titles, const v1::Game& game) {
  if (game.status() == v1::GAME_STATUS_FINISHED) return false;
  const auto title = std::ranges::find(titles.titles(), game.setup().title(), &Title::name);
  // A later release's title may have secrets too.
  return title == titles.titles().end() || title->hides_draws;
}

v1::Game AsShown(const TitleRegistry& titles, v1::Game game) {
  if (HasHiddenDraws(titles, game)) {
    game.mutable_setup()->clear_seed();
    game.mutable_setup()->clear_draws();
    game.set_draws_hidden(true);
  }
  return game;
}

}  // namespace railhead::game
