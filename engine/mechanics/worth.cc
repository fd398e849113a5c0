#include "engine/mechanics/worth.h"

#include "engine/mechanics/share_trade.h"

namespace railhead {

Money NetWorth(const View& game, Seat seat) {
  Money worth = game.Cash(seat);
  for (const CompanyId id : game.data().companies.ids()) {
    const Certificates held = game.company(id).HeldBy(seat);
    if (!held.empty()) worth += ValueOfShares(game, id, game.PercentHeld(seat, id), held.halves);
  }
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == seat) worth += game.data().privates[id].face_value;
  }
  return worth;
}

int Place(const View& game, Seat seat) {
  const Money own = NetWorth(game, seat);
  int place = 1;
  for (const Seat other : game.data().seats()) {
    if (NetWorth(game, other) > own) ++place;
  }
  return place;
}

void EndRound(Context& game) {
  RoundEnded ended{game.state().calendar.round};
  for (const Seat seat : game.data().seats()) ended.net_worth[seat] = NetWorth(game, seat);
  game.Emit(ended);
}

void FinishGame(Context& game, EndReason reason) {
  game.edit().calendar.ended = reason;
  game.Emit(GameEnded{reason});
}

}  // namespace railhead
