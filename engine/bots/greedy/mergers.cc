#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/model/choices.h"

namespace railhead::greedy {
namespace {

CompanyId NamedBy(const Offer& offer) { return std::get<Merge>(offer.action.move).company; }

// A minor pays its owner half of what it earns, and a new major only a fifth. So it waits until
// the owner can buy several more shares, or until it needs a major's credit for a train.
bool IsTimeToGrow(const Turn& turn) {
  constexpr int kSharesToBuy = 4;
  const View& game = turn.game;
  return FleetLife(game, turn.company) <= 1 ||
         game.Cash(turn.seat) >= kSharesToBuy * game.Price(turn.company) * turn.Whim(0, 0.3);
}

// Minors that may own fewer trains than at the start do better together, though not alone.
bool AreMinorsCramped(const View& game) {
  return game.phase().minor_train_limit < game.data().phases[PhaseId(0)].minor_train_limit;
}

// It takes in the owner's other minors one by one, the dearest first.
Decision GrowMinor(const Turn& turn, const std::vector<Offer>& mergers) {
  const bool is_time = IsTimeToGrow(turn);
  if (!is_time && !AreMinorsCramped(turn.game)) return std::nullopt;
  Best partner;
  for (const Offer& offer : mergers) {
    if (turn.game.company(NamedBy(offer)).president == turn.seat)
      partner.Consider(offer.action, turn.game.Price(NamedBy(offer)));
  }
  if (partner.action() || !is_time) return partner.action();
  for (const Offer& offer : turn.Offers<Choose>()) {
    if (std::get<Choose>(offer.action.move).option == choices::kConvert) return offer.action;
  }
  return std::nullopt;
}

}  // namespace

Decision MergeOrConvert(const Turn& turn) {
  if (!turn.Allows<Merge>()) return std::nullopt;
  const View& game = turn.game;
  const std::vector<Offer> offers = turn.Offers<Merge>();
  if (!turn.MayPass()) {
    Best best;
    for (const Offer& offer : offers) {
      const bool is_own = game.company(NamedBy(offer)).president == turn.seat;
      best.Consider(offer.action, (is_own ? 1 : 0) + turn.Whim(NamedBy(offer).index(), 0.1));
    }
    return best.action();
  }
  if (game.KindOf(turn.company) == CompanyKind::kMinor) return GrowMinor(turn, offers);
  // A major gives itself up if neither it nor its president can pay for its next train.
  const bool is_doomed = Shortfall(game, turn.company) >
                         game.Cash(turn.seat) + game.company(turn.company).last_revenue;
  for (const Offer& offer : offers) {
    if (is_doomed && NamedBy(offer) == turn.company) return offer.action;
  }
  return std::nullopt;
}

}  // namespace railhead::greedy
