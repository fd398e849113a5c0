#include "engine/titles/g1849/stock_rounds.h"

#include "engine/mechanics/privates.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/g1849/closing.h"
#include "engine/titles/g1849/founding.h"
#include "engine/titles/g1849/queue.h"
#include "engine/titles/g1849/sales.h"

namespace railhead::g1849 {
namespace {

// With no corporation, no income and no money to found one, the bank would never break.
bool IsStalemate(const View& game) {
  const TitleData& data = game.data();
  if (game.state().on_offer.size() < data.companies.size() || game.BankIsBroken()) return false;
  for (const PrivateId id : data.privates.ids()) {
    const Seat owner = game.Owner(id).seat();
    if (owner && !game.state().players[owner].bankrupt) return false;
  }
  const Money cheapest = ParCost(game, {CompanyId(0), data.market[data.market.par_cells[0]].price});
  for (const Seat seat : data.seats()) {
    if (game.Cash(seat) >= cheapest && !game.state().players[seat].bankrupt) return false;
  }
  return true;
}

}  // namespace

void BeginStockRound(Context& game, const Config& config, const Frame& /*frame*/) {
  Remember(game).messina_in_ruins = false;
  Remember(game).stock_round_has_had_a_turn = false;
  // A forced sale bars a purchase only within its own stock round.
  for (const Seat seat : game.data().seats()) game.edit().players[seat].sold_this_round = 0;
  OpenQueue(game, config);
  for (const CompanyId id : game.data().companies.ids()) {
    // RSA's corporation, which got its price as the opening sale ended.
    if (game.company(id).status == CompanyStatus::kFounded) Establish(game, config, id);
  }
}

void BeginStockTurn(Context& game, const Config& config, const Frame& frame) {
  const bool is_first = !std::exchange(Remember(game).stock_round_has_had_a_turn, true);
  NoteMarketOrder(game, is_first && config.sale_stack_order_lingers);
  game.Raise(config.steps.stock_turn, {}, frame.seat);
}

void EndStockRound(Context& game, const Config& config, const Frame& frame) {
  CloseFallen(game, config, frame);
  if (!game.raised().empty() || !IsStalemate(game)) return;
  EndRound(game);
  FinishGame(game, EndReason::kStalemate);
}

}  // namespace railhead::g1849
