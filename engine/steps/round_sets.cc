#include "engine/steps/round_sets.h"

#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/worth.h"

namespace railhead {
namespace {

enum class Stage : std::uint8_t { kSetUp, kAuctionOver, kStockTurns, kStockOver, kOperatingOver };

struct Locals {
  Stage stage;
  bool breaking_tie;
  int rounds_in_set;
};

Stage BeginStockRound(Context& game, const RoundSets::Rules& rules) {
  BeginRound(game, {RoundKind::kStock, game.state().calendar.round.set + 1});
  if (rules.before_stock_round) game.Raise(rules.before_stock_round);
  game.Raise(rules.opening_sale);
  return Stage::kStockTurns;
}

Stage BeginOperatingRound(Context& game, const RoundSets::Rules& rules) {
  const Round last = game.state().calendar.round;
  BeginRound(game, {RoundKind::kOperating, last.set, last.number + 1});
  game.Raise(rules.operating_round);
  return Stage::kOperatingOver;
}

Stage SetUp(Context& game, const RoundSets::Rules& rules) {
  for (const CompanyId id : game.data().companies.ids()) {
    const bool is_minor = game.data().companies[id].kind == CompanyKind::kMinor;
    if (is_minor && rules.minor_homes_at_setup) PlaceHome(game, id);
  }
  if (!rules.sale_is_own_round) return BeginStockRound(game, rules);
  BeginRound(game, {RoundKind::kAuction});
  game.Raise(rules.opening_sale);
  return Stage::kAuctionOver;
}

EndReason TriggeredEnd(const View& game, const RoundSets::Rules& rules, bool set_is_over) {
  const Calendar& calendar = game.state().calendar;
  if (rules.broken_bank_finishes_set ? calendar.top_price_reached : calendar.top_price_came_first)
    return EndReason::kTopPrice;
  const bool bank_ends_it = game.BankIsBroken() && (set_is_over || !rules.broken_bank_finishes_set);
  return bank_ends_it ? EndReason::kBankBroken : EndReason::kNone;
}

bool IsTiedForFirst(const View& game) {
  int winners = 0;
  for (const Seat seat : game.data().seats()) winners += Place(game, seat) == 1 ? 1 : 0;
  return winners > 1;
}

Stage AfterOperatingRound(Context& game, const RoundSets::Rules& rules, Locals& locals) {
  ++game.edit().calendar.operating_rounds_ended;
  const bool set_is_over = game.state().calendar.round.number >= locals.rounds_in_set;
  const EndReason end = TriggeredEnd(game, rules, set_is_over);
  if (end == EndReason::kNone) {
    return set_is_over ? BeginStockRound(game, rules) : BeginOperatingRound(game, rules);
  }
  if (rules.extra_round_breaks_tie && !locals.breaking_tie && IsTiedForFirst(game)) {
    locals.breaking_tie = true;
    return BeginOperatingRound(game, rules);
  }
  FinishGame(game, end);
  return Stage::kOperatingOver;
}

}  // namespace

Progress RoundSets::Advance(Context& game, Frame& frame) const {
  auto& locals = frame.locals.As<Locals>();
  switch (locals.stage) {
    case Stage::kSetUp:
      locals.stage = SetUp(game, rules_);
      break;
    case Stage::kAuctionOver:
      EndRound(game);
      locals.stage = BeginStockRound(game, rules_);
      break;
    case Stage::kStockTurns:
      if (!FirstUnsold(game)) game.Raise(rules_.stock_round);
      if (rules_.after_stock_round) game.Raise(rules_.after_stock_round);
      locals.stage = Stage::kStockOver;
      break;
    case Stage::kStockOver:
      EndRound(game);
      locals.rounds_in_set = game.phase().operating_rounds;
      locals.stage = BeginOperatingRound(game, rules_);
      break;
    case Stage::kOperatingOver:
      EndRound(game);
      locals.stage = AfterOperatingRound(game, rules_, locals);
      break;
  }
  return Progress::kAgain;
}

}  // namespace railhead
