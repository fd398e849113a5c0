#include "engine/steps/stock_round.h"

#include "engine/mechanics/market.h"
#include "engine/steps/player_turns.h"

namespace railhead {
namespace {

bool IsSoldOut(const View& game, CompanyId company) {
  Percent held = 0;
  for (const Seat seat : game.data().seats()) held += game.PercentHeld(seat, company);
  return held == 100 && game.KindOf(company) == CompanyKind::kMajor;
}

}  // namespace

Progress StockRound::Advance(Context& game, Frame& /*frame*/) const {
  if (!AllHavePassed(game)) {
    game.Raise(turn_, {}, SeatToMove(game));
    return Progress::kAgain;
  }
  for (const Seat seat : game.data().seats()) game.edit().players[seat].sold_this_round = 0;
  for (const CompanyId company : FloatedInOperatingOrder(game)) {
    if (IsSoldOut(game, company)) MoveUp(game, company);
  }
  return Progress::kDone;
}

}  // namespace railhead
