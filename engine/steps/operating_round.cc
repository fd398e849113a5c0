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

// Prices can move during the round, so the order is settled turn by turn.
CompanyId NextToOperate(const View& game) {
  CompanyId next;
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.company(id).due_to_operate && (!next || OperatesBefore(game, id, next))) next = id;
  }
  return next;
}

}  // namespace

Progress OperatingRound::Advance(Context& game, Frame& frame) const {
  auto& round = frame.locals.As<RoundLocals>();
  if (!round.begun) {
    round.begun = true;
    PayPrivateIncome(game);
    for (const CompanyId id : game.data().companies.ids()) {
      Company& company = game.edit(id);
      company.due_to_operate = company.status == CompanyStatus::kFloated;
      company.turn_in_round = 0;
    }
  }
  const CompanyId next = NextToOperate(game);
  if (!next) return Progress::kDone;
  game.edit(next).due_to_operate = false;
  game.edit(next).turn_in_round = ++round.turns;
  const bool is_minor = game.data().companies[next].kind == CompanyKind::kMinor;
  game.Raise(is_minor ? rules_.minor_turn : rules_.major_turn, next);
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
  game.Raise(rules_.steps[steps_raised++], frame.company);
  return Progress::kAgain;
}

}  // namespace railhead
