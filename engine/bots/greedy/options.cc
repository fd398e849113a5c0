#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/trains.h"
#include "engine/model/choices.h"

namespace railhead::greedy {
namespace {

bool WantsSecondChance(const Turn& turn) {
  return turn.game.state().players[turn.seat].loans == 0 && RoundsLeft(turn.game) > 5;
}

bool WantsPermit(const Turn& turn, Money cost) {
  const View& game = turn.game;
  for (const TrainId train : game.data().trains.ids()) {
    if (game.data().trains[train].needs_permit && game.state().new_trains[train] > 0)
      return game.Cash(turn.company) >= cost + BankPrice(game, train);
  }
  return false;
}

bool Wants(const Turn& turn, const Offer& offer) {
  const View& game = turn.game;
  const std::string& option = std::get<Choose>(offer.action.move).option;
  const Money bond = game.data().loan_rules.face_value;
  if (option == choices::kPayDebt || option == choices::kKeepPrivate ||
      option == choices::kTwoShares)
    return true;
  if (option == choices::kNationalise) return Shortfall(game, turn.company) > 0;
  if (option == choices::kTakeLoan) return WantsSecondChance(turn);
  if (option == choices::kLeaveGame) return !WantsSecondChance(turn);
  if (option == choices::kBuyPermit) return WantsPermit(turn, offer.cost);
  if (option == choices::kIssueBond) {
    const Money shortfall = Shortfall(game, turn.company);
    return shortfall > 0 && shortfall <= bond && RoundsLeft(game) > 2;
  }
  if (option == choices::kRepayBond) return FleetLife(game, turn.company) > RoundsLeft(game);
  return false;
}

}  // namespace

Decision PickOption(const Turn& turn) {
  const std::vector<Offer> offers = turn.Offers<Choose>();
  for (const Offer& offer : offers) {
    if (Wants(turn, offer)) return offer.action;
  }
  if (offers.empty() || turn.MayPass() || turn.Allows<BuyTrain, SellShares>()) return std::nullopt;
  // The rest name places: in the playing order, where the first is best, or on the map.
  if (!turn.company) return offers[0].action;
  Best best;
  for (const Offer& offer : offers) {
    const State after = turn.After(offer.action);
    best.Consider(offer.action, turn.earnings.With({turn.game.data(), after}, turn.company,
                                                   PlannedFleet(turn.game, turn.company)));
  }
  return best.action();
}

}  // namespace railhead::greedy
