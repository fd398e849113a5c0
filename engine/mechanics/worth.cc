#include "engine/mechanics/worth.h"

#include <algorithm>
#include "engine/mechanics/loans.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/share_trade.h"

namespace railhead {
namespace {

bool LoansMovePrices(const View& game) { return game.data().loan_rules.share_penalty == 0; }

Money Floored(const View& game, Money amount) {
  return game.data().score_rules.stops_at_zero ? std::max(amount, 0) : amount;
}

Money FinalPrice(const View& game, CompanyId company) {
  if (!game.HasPrice(company)) return 0;
  if (!LoansMovePrices(game)) {
    return Floored(game, game.Price(company) -
                             game.company(company).loans * game.data().loan_rules.share_penalty);
  }

  Cell cell = game.company(company).cell;
  for (int loan = 0; loan < game.company(company).loans; ++loan)
    cell = CellLeftOf(game.data().market, cell);
  return game.data().market[cell].price;
}

}  // namespace

Money NetWorth(const View& game, Seat seat) {
  Money worth = game.Cash(seat) -
                game.state().players[seat].loans * game.data().loan_rules.player_loan_penalty;
  for (const CompanyId id : game.data().companies.ids()) {
    const Certificates held = game.company(id).HeldBy(seat);
    if (held.empty()) continue;
    worth += ValueOfShares(game, id, FinalPrice(game, id), game.PercentHeld(seat, id), held.halves);
  }
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == seat && game.data().score_rules.privates_count)
      worth += game.data().privates[id].face_value;
  }
  return Floored(game, worth);
}

int Place(const View& game, Seat seat) {
  const Money own = NetWorth(game, seat);
  int place = 1;
  for (const Seat other : game.data().seats()) {
    if (NetWorth(game, other) > own) ++place;
  }
  return place;
}

Percent StakeInRevenue(const View& game, Seat seat, CompanyId company) {
  if (game.KindOf(company) != CompanyKind::kMinor)
    return game.PercentHeld(seat, game.Purse(company));
  // A minor splits its revenue with its owner.
  return game.company(company).president == seat ? 50 : 0;
}

void BeginRound(Context& game, Round round) {
  game.edit().calendar.round = round;
  game.edit().calendar.passes_in_a_row = 0;
  game.edit().calendar.part = 0;
  game.Emit(RoundBegan{round});
}

void EndRound(Context& game) {
  RoundEnded ended{game.state().calendar.round};
  for (const Seat seat : game.data().seats()) ended.net_worth[seat] = NetWorth(game, seat);
  game.Emit(ended);
}

void FinishGame(Context& game, EndReason reason) {
  for (const CompanyId id : game.data().companies.ids()) {
    if (!game.HasPrice(id) || !LoansMovePrices(game)) continue;
    for (int loan = 0; loan < game.company(id).loans; ++loan) MoveLeft(game, id);
    SetLoans(game, id, 0);
  }
  game.edit().calendar.ended = reason;
  game.Emit(GameEnded{reason});
}

}  // namespace railhead
