#include "engine/steps/buy_privates.h"

#include <algorithm>

#include "engine/mechanics/privates.h"

namespace railhead {

void BuyPrivates::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (const PrivateId id : game.data().privates.ids()) {
    if (const std::optional<AmountRange> prices = AffordablePrices(game, frame.company, id)) {
      sink.Add(BuyPrivate{id, prices->min}, prices->min, prices);
    }
  }
}

Verdict BuyPrivates::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto& purchase = std::get<BuyPrivate>(action.move);
  const CompanyId buyer = game.Purse(frame.company);
  if (const Verdict refused = CheckCompanyPurchase(game, buyer, purchase)) return refused;
  game.RequireConsent(game.Owner(purchase.private_company).seat());
  SellTo(game, purchase.private_company, buyer, purchase.price);
  return kAllowed;
}

std::optional<AmountRange> AffordablePrices(const View& game, CompanyId company, PrivateId id) {
  const std::optional<PriceWindow> window = CompanyPriceWindow(game, id);
  const CompanyId buyer = game.Purse(company);
  if (!window || CheckCompanyPurchase(game, buyer, {id, window->min})) return std::nullopt;
  return AmountRange{window->min, std::min(window->max, game.Cash(buyer))};
}

Progress LastCallForPrivates::Advance(Context& game, Frame& frame) const {
  const bool purchases_count = game.HasReached(waits_for_purchase_from_);
  for (const PrivateId id : game.data().privates.ids()) {
    if ((purchases_count && AffordablePrices(game, frame.company, id)) ||
        (has_power_ != nullptr && has_power_(game, frame.company, id))) {
      return Progress::kWaiting;
    }
  }
  return Progress::kDone;
}

void LastCallForPrivates::ListOffers(const View& /*game*/, const Frame& /*frame*/,
                                     OfferSink& sink) const {
  sink.Add(Pass{});
}

Verdict LastCallForPrivates::Apply(Context& /*game*/, Frame& frame,
                                   const Action& /*action*/) const {
  frame.done = true;
  return kAllowed;
}

Progress CloseAllPrivates::Advance(Context& game, Frame& /*frame*/) const {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!game.data().privates[id].minor_id) ClosePrivate(game, id);
  }
  return Progress::kDone;
}

}  // namespace railhead
