// What a company keeps and raises, which is nearly always for its next train.

#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/trains.h"

namespace railhead::greedy {
namespace {

constexpr Money kBuildingFundOfALine = 60;

// What the company lacks for a train that it wants; 0 if it wants none, or has the money.
Money SavingsGoal(const Turn& turn) {
  const View& game = turn.game;
  const TrainId next = NextNewTrain(game);
  const double left = RoundsLeft(game);
  const Money lacking = NextTrainPrice(game) - game.Cash(turn.company);
  if (!next || lacking <= 0 || left < 2) return 0;
  const double life = FleetLife(game, turn.company);
  if (life <= 2 && life < left) return lacking;
  if (RoomForTrains(game, turn.company) <= 0) return 0;
  const double runs = std::min(LifeOf(game, next), left - 1);
  return GainFromTrain(turn, turn.company, next) * runs > 1.2 * lacking ? lacking : 0;
}

Decision DeclareAmount(const Turn& turn, const Offer& offer) {
  const View& game = turn.game;
  if (RoundsLeft(game) == 0) return AtMost(offer, offer.amount->max);
  const Money needs =
      TramBudget(turn) + kBuildingFundOfALine * (LinesOf(game, turn.company).size() + 1);
  const Money kept = std::max(0, needs - game.Cash(turn.company));
  // Any dividend at all keeps the price from falling.
  return AtMost(offer, std::max(offer.amount->max - kept, offer.amount->step));
}

DividendKind ChooseKind(const Turn& turn, bool may_pay_half) {
  const View& game = turn.game;
  const Money revenue = game.company(turn.company).last_revenue;
  const Money goal = SavingsGoal(turn);
  const Money half = DivideRoundingDown(revenue, 2);
  const bool half_lifts_price = may_pay_half && half >= game.Price(turn.company);
  if (goal == 0) {
    const bool is_in_debt = game.company(turn.company).loans > 0;
    return is_in_debt && half_lifts_price ? DividendKind::kHalf : DividendKind::kPayOut;
  }
  if (may_pay_half && goal <= half) return DividendKind::kHalf;
  const bool is_urgent = Shortfall(game, turn.company) > 0;
  const double patience = (is_urgent ? 2.5 : 1) * turn.Whim(0, 0.2);
  if (goal <= revenue * patience) return DividendKind::kWithhold;
  return half_lifts_price || (may_pay_half && is_urgent) ? DividendKind::kHalf
                                                         : DividendKind::kPayOut;
}

}  // namespace

Decision ShareRevenue(const Turn& turn) {
  const std::vector<Offer> offers = turn.Offers<PayDividend>();
  if (offers.empty()) return std::nullopt;
  if (offers[0].amount) return DeclareAmount(turn, offers[0]);
  const auto find = [&](DividendKind kind) {
    return std::ranges::find(offers, kind, [](const Offer& offer) {
      return std::get<PayDividend>(offer.action.move).kind;
    });
  };
  const auto chosen = find(ChooseKind(turn, find(DividendKind::kHalf) != offers.end()));
  return (chosen == offers.end() ? offers[0] : *chosen).action;
}

// The smallest issue that meets the goal, or else the largest, if that comes close.
Decision RaiseCapital(const Turn& turn) {
  const std::vector<Offer> offers = turn.Offers<IssueShares>();
  const Money goal = offers.empty() ? 0 : SavingsGoal(turn);
  if (goal == 0) return std::nullopt;
  const Money revenue = turn.game.company(turn.company).last_revenue;
  Best best;
  for (const Offer& offer : offers) {
    const Money raised = -offer.cost;
    if (raised >= goal) {
      best.Consider(offer.action, -raised);
    } else if (raised + 2 * revenue >= goal) {
      best.Consider(offer.action, raised - 1e6);
    }
  }
  return best.action();
}

}  // namespace railhead::greedy
