// Trains that a company hands to its lines, one each, and that cost more to run as they age.

#include <algorithm>
#include <functional>
#include <limits>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/fleet.h"
#include "engine/mechanics/trains.h"

namespace railhead::greedy {
namespace {

// What a line adds to its run in the time that a tram serves it.
constexpr Money kGrowth = 50;
// Money that is paid out instead lifts the share price, and buys shares.
constexpr double kDearness = 1.3;
constexpr double kNextSetWeight = 0.7;

Money Potential(const Turn& turn, CompanyId line) {
  TrainCounts one;
  if (const TrainId any = NextTrain(turn.game)) one[any] = 1;
  return turn.earnings.With(turn.game, line, one);
}

// The newest type that somebody is likely to own in a set: the latest whose price has fallen.
int NewestIn(const View& game, int set) {
  int newest = game.state().calendar.newest_train.index();
  for (const TrainId tram : game.data().trains.ids()) {
    const auto& prices = game.data().trains[tram].round_prices;
    if (set >= 2 && set - 2 < prices.size() && prices[set - 2] > 0)
      newest = std::max(newest, tram.index());
  }
  return newest;
}

// Over this set and, with less weight, the rest of the game.
double Takings(const View& game, TrainId tram, Money revenue) {
  if (!tram) return 0;
  const auto& adjustments = game.data().trains[tram].adjustments;
  double takings = 0;
  double weight = 1;
  double left = RoundsLeft(game);
  const int usual = game.data().phases[PhaseId(0)].operating_rounds;
  for (int set = game.state().calendar.round.set; left > 0; ++set) {
    const double rounds = left < 2 * usual ? left : usual;
    const int newest = std::max(NewestIn(game, set), tram.index());
    revenue += kGrowth;
    takings += weight * rounds *
               std::max(0, revenue + (newest < adjustments.size() ? adjustments[newest] : 0));
    weight *= kNextSetWeight;
    left -= rounds;
  }
  return takings;
}

// The purchases that pay for themselves, for the lines with the oldest trams first.
std::vector<TrainId> PlanRenewals(const Turn& turn, Money cash, int extra_lines) {
  const View& game = turn.game;
  std::vector<Money> revenues(extra_lines, 0);
  for (const CompanyId line : LinesOf(game, turn.company))
    revenues.push_back(Potential(turn, line));
  std::ranges::sort(revenues, std::greater());
  std::vector<TrainId> owned;
  const TrainCounts fleet = Fleet(game, turn.company);
  for (const TrainId tram : game.data().trains.ids())
    owned.insert(owned.begin(), fleet[tram], tram);
  owned.resize(revenues.size());

  std::vector<TrainId> plan;
  TrainCounts on_sale = game.state().new_trains;
  for (int slot = static_cast<int>(revenues.size()) - 1; slot >= 0; --slot) {
    TrainId best;
    double best_surplus = Takings(game, owned[slot], revenues[slot]);
    for (const TrainId tram : game.data().trains.ids()) {
      const Money price = BankPrice(game, tram);
      if (price == 0 || price > cash || on_sale[tram] == 0 || tram <= owned[slot]) continue;
      const double surplus =
          Takings(game, tram, revenues[slot]) - kDearness * price * turn.Whim(tram.index(), 0.1);
      if (surplus <= best_surplus) continue;
      best = tram;
      best_surplus = surplus;
    }
    if (!best) continue;
    plan.push_back(best);
    cash -= BankPrice(game, best);
    --on_sale[best];
  }
  return plan;
}

}  // namespace

Money IncomeOfLines(const Turn& turn, CompanyId company) {
  Money income = 0;
  for (const CompanyId line : LinesOf(turn.game, company)) {
    for (const TrainId tram : turn.game.data().trains.ids()) {
      if (turn.game.company(line).trains[tram] > 0)
        income += std::max(0, Potential(turn, line) + RunAdjustment(turn.game, tram));
    }
  }
  return income;
}

Money TramBudget(const Turn& turn) {
  const View& game = turn.game;
  const bool may_add_line = LinesOf(game, turn.company).size() < AssignTrains::kMost;
  Money budget = 0;
  for (const TrainId tram :
       PlanRenewals(turn, std::numeric_limits<Money>::max(), may_add_line ? 1 : 0))
    budget += BankPrice(game, tram);
  return budget;
}

Decision RenewTrams(const Turn& turn) {
  if (!turn.Allows<BuyTrain>() || !HasLines(turn.game.data())) return std::nullopt;
  const View& game = turn.game;
  const std::vector<TrainId> plan = PlanRenewals(turn, game.Cash(turn.company), 0);
  // A company that fills its depot is not asked again, so it makes all the room first.
  const TrainCounts fleet = Fleet(game, turn.company);
  if (CountOf(fleet) + std::ssize(plan) > game.phase().train_limit) {
    Best oldest;
    for (const Offer& offer : turn.Offers<DiscardTrain>()) {
      oldest.Consider(offer.action, -std::get<DiscardTrain>(offer.action.move).train.index());
    }
    if (oldest.action()) return oldest.action();
  }
  const std::vector<Offer> offers = turn.Offers<BuyTrain>();
  for (const Offer& offer : offers) {
    if (!plan.empty() && std::get<BuyTrain>(offer.action.move).train == plan[0])
      return offer.action;
  }
  if (offers.empty() || turn.MayPass()) return std::nullopt;
  return std::ranges::min_element(offers, {}, &Offer::cost)->action;
}

Decision AssignTrams(const Turn& turn) {
  Best best;
  for (const Offer& offer : turn.Offers<AssignTrains>()) {
    double income = 0;
    for (const auto [line, tram] : std::get<AssignTrains>(offer.action.move).assignments)
      income += Potential(turn, line) + 0.5 * kGrowth + RunAdjustment(turn.game, tram);
    best.Consider(offer.action, income);
  }
  return best.action();
}

}  // namespace railhead::greedy
