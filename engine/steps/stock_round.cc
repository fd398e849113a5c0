#include "engine/steps/stock_round.h"

#include "engine/mechanics/market.h"
#include "engine/steps/player_turns.h"

namespace railhead {
namespace {

bool IsSoldOut(const View& game, CompanyId company) {
  Percent held = 0;
  for (const Seat seat : game.data().seats()) held += game.PercentHeld(seat, company);
  return held == 100;
}

}  // namespace

Progress StockRound::Advance(Context& game, Frame& /*frame*/) const {
  if (!AllHavePassed(game)) {
    game.Raise(rules_.turn, {}, SeatToMove(game));
    return Progress::kAgain;
  }
  game.edit().calendar.priority = FirstInGame(game, game.state().calendar.priority);
  for (const Seat seat : game.data().seats()) game.edit().players[seat].sold_this_round = 0;
  for (const CompanyId company : FloatedInOperatingOrder(game)) {
    const bool can_rise =
        game.KindOf(company) == CompanyKind::kMajor ||
        (game.KindOf(company) == CompanyKind::kMunicipal && rules_.municipal_railways_rise);
    if (can_rise && IsSoldOut(game, company)) MoveUp(game, company);
    if (rules_.pooled_companies_drop && game.PercentHeld(kPool, company) > 0)
      MoveDown(game, company, 1);
  }
  return Progress::kDone;
}

}  // namespace railhead
