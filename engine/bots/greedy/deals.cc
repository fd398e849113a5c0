// The bot proposes deals only between its own companies, since a refusal would not deter it.

#include "engine/base/overloaded.h"
#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/trains.h"

namespace railhead::greedy {
namespace {

// To decline would then hold up the game for good.
bool ProposerCannotPass(const Turn& turn) {
  State declined = turn.game.state();
  declined.proposal = {};
  return ListOffers(turn.rules, declined, MoveKinds::Of<Pass>()).empty();
}

bool IsWelcome(const Turn& turn, const Deal& deal) {
  const View& game = turn.game;
  return std::visit(
      Overloaded{[&](const BuyPrivate& sale) {
                   const PrivateId id = sale.private_company;
                   return sale.price >= game.data().privates[id].face_value &&
                          sale.price >= 1.2 * WorthOfPrivate(game, id);
                 },
                 [&](const SellPrivate& purchase) {
                   return purchase.price <=
                          2 * game.data().privates[purchase.private_company].income;
                 },
                 [&](const BuyTrain& sale) {
                   return CountOf(game.company(sale.from.company()).trains) > 1 &&
                          sale.price >= game.data().trains[sale.train].price;
                 },
                 // A share is better than a minor that is about to lose its last train.
                 [&](const Merge& merger) {
                   return Shortfall(game, merger.company) > 0 || ProposerCannotPass(turn);
                 },
                 [](const BuyStation& /*sale*/) { return false; }},
      deal);
}

}  // namespace

Decision AnswerDeal(const Turn& turn) {
  if (!turn.Allows<Consent>()) return std::nullopt;
  return Action{turn.seat, {}, Consent{IsWelcome(turn, turn.game.state().proposal.deal)}};
}

// Once the trains are bought, a president sells a private to the company for more than it cost.
Decision BuyOwnPrivate(const Turn& turn) {
  if (!turn.company || turn.Allows<LayTile, BuyTrain, IssueShares>()) return std::nullopt;
  const View& game = turn.game;
  if (!HasTrain(game, turn.company) || Shortfall(game, turn.company) > 0) return std::nullopt;
  Best best(0);
  for (const Offer& offer : turn.Offers<BuyPrivate>()) {
    const PrivateId id = std::get<BuyPrivate>(offer.action.move).private_company;
    if (game.Owner(id) != turn.seat) continue;
    const Money price = offer.amount->max;
    if (price >= 0.8 * CompanyPriceWindow(game, id)->max)
      best.Consider(AtMost(offer, price), price - game.data().privates[id].face_value);
  }
  return best.action();
}

}  // namespace railhead::greedy
