#include "engine/steps/operating_round.h"

#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"

namespace railhead {
namespace {

struct RoundLocals {
  bool begun;
  std::uint8_t turns;
};

struct TurnLocals {
  std::uint8_t steps_raised;
};

StepId TurnOf(const View& game, const OperatingRound::Rules& rules, CompanyId company) {
  if (game.KindOf(company) == CompanyKind::kNational) return rules.national_turn;
  return game.KindOf(company) == CompanyKind::kMinor ? rules.minor_turn : rules.major_turn;
}

CompanyId NextToOperate(const View& game) {
  CompanyId next;
  for (const CompanyId id : game.data().companies.ids()) {
    if (!game.company(id).due_to_operate) continue;
    const int planned = game.company(id).planned_turn;
    if (!next ||
        (planned > 0 ? planned < game.company(next).planned_turn : OperatesBefore(game, id, next)))
      next = id;
  }
  return next;
}

}  // namespace

void PlanOperatingOrder(Context& game) {
  std::uint8_t turn = 0;
  for (const CompanyId company : FloatedInOperatingOrder(game))
    game.edit(company).planned_turn = ++turn;
}

Progress OperatingRound::Advance(Context& game, Frame& frame) const {
  auto& round = frame.locals.As<RoundLocals>();
  if (!round.begun) {
    round.begun = true;
    PayPrivateIncome(game);
    for (const CompanyId id : game.data().companies.ids()) {
      Company& company = game.edit(id);
      company.due_to_operate =
          company.status == CompanyStatus::kFloated && TurnOf(game, rules_, id);
      company.turn_in_round = 0;
      company.loans_due = company.loans;
    }
    if (rules_.plans_order) PlanOperatingOrder(game);
    if (rules_.before_turns) {
      game.Raise(rules_.before_turns);
      return Progress::kAgain;
    }
  }
  const CompanyId next = NextToOperate(game);
  const bool is_cut_short =
      rules_.top_price_cuts_short && round.turns > 0 && game.state().calendar.top_price_reached;
  if (!next || is_cut_short) return Progress::kDone;
  game.edit(next).due_to_operate = false;
  game.edit(next).turn_in_round = ++round.turns;
  game.Raise(TurnOf(game, rules_, next), next);
  return Progress::kAgain;
}

Progress OperatingTurn::Advance(Context& game, Frame& frame) const {
  std::uint8_t& steps_raised = frame.locals.As<TurnLocals>().steps_raised;
  if (steps_raised == 0) {
    game.Emit(TurnBegan{frame.company});
    PlaceHome(game, frame.company);
  }
  if (steps_raised == rules_.steps.size()) {
    game.edit(frame.company).has_operated = true;
    return Progress::kDone;
  }
  game.Raise(rules_.steps[steps_raised++], frame.company, frame.seat);
  return Progress::kAgain;
}

}  // namespace railhead
