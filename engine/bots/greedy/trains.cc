#include "engine/mechanics/trains.h"

#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"

namespace railhead::greedy {
namespace {

// Track is yet to come for a new train.
constexpr double kHopedGain = 15;
constexpr Money kMargin = 20;

const BuyTrain& PurchaseOf(const Offer& offer) { return std::get<BuyTrain>(offer.action.move); }

bool Rusts(const View& game, TrainId old, TrainId bought) {
  const PhaseId phase = game.data().trains[old].rust_phase;
  return phase && game.data().phases[phase].train_id == bought;
}

// Whether the next new train brings better tiles.
bool BringsNewTiles(const View& game) {
  const PhaseId next(game.state().calendar.phase.index() + 1);
  return game.data().phases.Contains(next) &&
         game.data().phases[next].train_id == NextNewTrain(game) &&
         game.data().phases[next].best_tile > game.phase().best_tile;
}

// What the president would have to find for other companies whose last trains this one rusts.
Money HarmToSisters(const Turn& turn, TrainId bought) {
  const View& game = turn.game;
  Money harm = 0;
  for (const CompanyId id : game.data().companies.ids()) {
    if (id == turn.company || game.company(id).president != turn.seat || !HasTrain(game, id))
      continue;
    bool keeps_one = false;
    for (const TrainId old : game.data().trains.ids())
      keeps_one = keeps_one || (game.company(id).trains[old] > 0 && !Rusts(game, old, bought));
    if (!keeps_one) harm += Shortfall(game, id);
  }
  return harm;
}

// A treasury scores nothing, so a train need not earn all of its price.
double Surplus(const Turn& turn, const BuyTrain& purchase) {
  const View& game = turn.game;
  const double left = RoundsLeft(game);
  const double life = LifeOf(game, purchase.train);
  const double own_life = FleetLife(game, turn.company);
  const Money gain = GainFromTrain(turn, turn.company, purchase.train, purchase.trade_in);
  if (purchase.trade_in && gain <= 0) return -1;
  double worth = (gain + kHopedGain) * std::min(life + 1, left);
  // It spares the company a forced purchase later.
  if (own_life < left && life > own_life + 1) worth += 0.5 * purchase.price;
  worth += HarmToRivals(turn, purchase.train);
  const bool has_idle_cash =
      std::max(life, own_life) >= left || game.Cash(turn.company) >= 2 * purchase.price;
  const double dearness = has_idle_cash ? 0.1 : Credit(game, turn.company) > 0 ? 0.5 : 0.9;
  return worth * turn.Whim(purchase.train.index(), 0.15) - dearness * purchase.price -
         HarmToSisters(turn, purchase.train);
}

Decision BuyFromBank(const Turn& turn, const std::vector<Offer>& offers, double floor, Money most) {
  Best best(floor);
  for (const Offer& offer : offers) {
    if (!PurchaseOf(offer).from.company() && offer.cost <= most)
      best.Consider(offer.action, Surplus(turn, PurchaseOf(offer)));
  }
  return best.action();
}

// Two companies of one president pool their cash: this one pays all it has for an old train, and
// the other buys the new one.
Decision BuyFromSister(const Turn& turn, const std::vector<Offer>& offers) {
  const View& game = turn.game;
  const Money cash = game.Cash(turn.company);
  const Money price = NextTrainPrice(game);
  const bool is_in_need = !HasTrain(game, turn.company);
  Best best;
  for (const Offer& offer : offers) {
    const CompanyId seller = PurchaseOf(offer).from.company();
    if (!seller || game.company(seller).president != turn.seat) continue;
    const bool has_spare = CountOf(game.company(seller).trains) > 1;
    const bool funds_new_train =
        price > 0 && game.Cash(seller) < price && game.Cash(seller) + cash >= price;
    const bool saves_president = is_in_need && game.Cash(seller) + cash >= price;
    // A seller that is left without a train loses a run, but may then borrow.
    const Money pooled = game.Cash(seller) + cash + Credit(game, seller);
    const bool breaks_standstill = Credit(game, seller) > 0 && BringsNewTiles(game) &&
                                   FleetLife(game, seller) < RoundsLeft(game) &&
                                   game.Cash(seller) < price && pooled >= price + kMargin;
    if (!(has_spare && (is_in_need || funds_new_train)) && !saves_president && !breaks_standstill)
      continue;
    const double wanted = game.Cash(seller) + cash >= price ? price - game.Cash(seller) : cash;
    best.Consider(AtMost(offer, wanted), (has_spare ? 100 : 0) - PurchaseOf(offer).train.index());
  }
  return best.action();
}

}  // namespace

double HarmToRivals(const Turn& turn, TrainId bought) {
  constexpr double kSpite = 0.3;
  const View& game = turn.game;
  double harm = 0;
  for (const TrainId old : game.data().trains.ids()) {
    if (!Rusts(game, old, bought)) continue;
    for (const CompanyId id : game.data().companies.ids()) {
      const Company& company = game.company(id);
      if (company.trains[old] > 0 && company.president != turn.seat)
        harm += 1.0 * company.last_revenue * company.trains[old] / CountOf(company.trains);
    }
  }
  return kSpite * harm * std::min(RoundsLeft(game) - 1, 3.0);
}

Money GainFromTrain(const Turn& turn, CompanyId company, TrainId train, TrainId replaced) {
  const View& game = turn.game;
  TrainCounts fleet = game.company(company).trains;
  if (replaced) --fleet[replaced];
  for (const TrainId old : game.data().trains.ids()) {
    if (Rusts(game, old, train)) fleet[old] = 0;
  }
  ++fleet[train];
  return turn.earnings.With(game, company, fleet) - turn.earnings.Now(game, company);
}

Decision BuyTrains(const Turn& turn) {
  if (!turn.Allows<BuyTrain>() || HasLines(turn.game.data())) return std::nullopt;
  const std::vector<Offer> offers = turn.Offers<BuyTrain>();
  if (offers.empty()) return std::nullopt;
  const View& game = turn.game;
  const bool must_buy = !turn.MayPass();
  const Money funds = game.Cash(turn.company) + Credit(game, turn.company);
  if (Decision bought =
          BuyFromBank(turn, offers, HasTrain(game, turn.company) ? 0 : Best::kAny, funds))
    return bought;
  if (Decision bought = BuyFromSister(turn, offers)) return bought;
  return must_buy ? BuyFromBank(turn, offers, Best::kAny, funds + game.Cash(turn.seat))
                  : std::nullopt;
}

Decision GiveUpTrain(const Turn& turn) {
  Best best;
  for (const Offer& offer : turn.Offers<DiscardTrain>()) {
    if (RoomForTrains(turn.game, offer.action.company) >= 0) continue;
    const TrainId train = std::get<DiscardTrain>(offer.action.move).train;
    best.Consider(offer.action, -turn.game.data().trains[train].price);
  }
  return best.action();
}

}  // namespace railhead::greedy
