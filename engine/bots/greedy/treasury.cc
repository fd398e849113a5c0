// What a company keeps and raises, which is nearly always for its next train.

#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/trains.h"

namespace railhead::greedy {
namespace {

constexpr Money kBuildingFundOfALine = 40;
// Of the dividends and rises that saving costs, the part that a new train must earn. The hoped-for
// track is to bring the rest.
constexpr double kPayback = 0.75;

// What the company lacks for a train that it wants; 0 if it wants none, or has the money.
Money SavingsGoal(const Turn& turn) {
  const View& game = turn.game;
  const TrainId next = NextNewTrain(game);
  const double left = RoundsLeft(game);
  const Money lacking = NextTrainPrice(game) - game.Cash(turn.company);
  if (!next || left < 2) return 0;
  const double life = FleetLife(game, turn.company);
  if (NeedsTrainSoon(game, turn.company) && life < left) {
    const bool can_renew = LifeOf(game, next) > life && RoomForTrains(game, turn.company) > 0;
    return std::max(
        0, can_renew ? lacking : ReplacementPrice(game, turn.company) - game.Cash(turn.company));
  }
  if (lacking <= 0 || RoomForTrains(game, turn.company) <= 0) return 0;
  const double runs = std::min(LifeOf(game, next), left - 1);
  const double worth = GainFromTrain(turn, turn.company, next) * runs + HarmToRivals(turn, next);
  // The whole revenue is kept, and each share misses a rise and takes a fall.
  const Money revenue = std::max(game.company(turn.company).last_revenue, 1);
  const double cost =
      DivideRoundingUp(lacking, revenue) * (revenue + 1.5 * game.Price(turn.company));
  return worth > kPayback * cost ? lacking : 0;
}

// Whether the company would close if it dropped these rows, and then moved left so often.
bool IsNearClosing(const View& game, CompanyId company, int rows_dropped, int setbacks) {
  const MarketData& market = game.data().market;
  Cell cell = game.company(company).cell;
  for (; rows_dropped > 0 && market.Contains(cell.row + 1, cell.column); --rows_dropped) ++cell.row;
  for (; setbacks > 0; --setbacks) cell = CellLeftOf(market, cell);
  return market[cell].closes_company;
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
  const double patience = std::min(RoundsLeft(game) - 1, is_urgent ? 5.0 : 3.0) * turn.Whim(0, 0.2);
  if (!IsNearClosing(game, turn.company, 0, 2) && goal <= revenue * patience)
    return DividendKind::kWithhold;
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

// Each share issued lowers the price, so it issues the fewest that bring a train within reach of
// its next run.
Decision RaiseCapital(const Turn& turn) {
  const std::vector<Offer> offers = turn.Offers<IssueShares>();
  if (offers.empty()) return std::nullopt;
  const View& game = turn.game;
  const Money lacking = SavingsGoal(turn) - game.company(turn.company).last_revenue;
  if (lacking <= 0) return std::nullopt;
  const bool is_urgent = FleetLife(game, turn.company) < 1;
  Best best;
  for (const Offer& offer : offers) {
    const auto [shares, doubles] = std::get<IssueShares>(offer.action.move);
    const int rows = shares + 2 * doubles;
    if (IsNearClosing(game, turn.company, rows, 3) || rows > (is_urgent ? 3 : 2)) continue;
    if (-offer.cost >= lacking) best.Consider(offer.action, -rows);
    // If no issue is enough, the largest comes nearest.
    if (is_urgent) best.Consider(offer.action, rows - 100);
  }
  return best.action();
}

}  // namespace railhead::greedy
