#include "engine/mechanics/worth.h"

#include "engine/mechanics/loans.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/share_trade.h"

namespace railhead {
namespace {

// Each loan moves the marker left as the game ends.
Money FinalPrice(const View& game, CompanyId company) {
  if (!game.HasPrice(company)) return 0;
  Cell cell = game.company(company).cell;
  for (int loan = 0; loan < game.company(company).loans; ++loan)
    cell = CellLeftOf(game.data().market, cell);
  return game.data().market[cell].price;
}

}  // namespace

Money NetWorth(const View& game, Seat seat) {
  Money worth = game.Cash(seat);
  for (const CompanyId id : game.data().companies.ids()) {
    const Certificates held = game.company(id).HeldBy(seat);
    if (held.empty()) continue;
    worth += ValueOfShares(game, id, FinalPrice(game, id), game.PercentHeld(seat, id), held.halves);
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

void BeginRound(Context& game, Round round) {
  game.edit().calendar.round = round;
  game.edit().calendar.passes_in_a_row = 0;
  game.Emit(RoundBegan{round});
}

void EndRound(Context& game) {
  RoundEnded ended{game.state().calendar.round};
  for (const Seat seat : game.data().seats()) ended.net_worth[seat] = NetWorth(game, seat);
  game.Emit(ended);
}

void FinishGame(Context& game, EndReason reason) {
  for (const CompanyId id : game.data().companies.ids()) {
    if (!game.HasPrice(id)) continue;
    for (int loan = 0; loan < game.company(id).loans; ++loan) MoveLeft(game, id);
    SetLoans(game, id, 0);
  }
  game.edit().calendar.ended = reason;
  game.Emit(GameEnded{reason});
}

}  // namespace railhead
