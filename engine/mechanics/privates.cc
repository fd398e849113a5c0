#include "engine/mechanics/privates.h"

#include "engine/mechanics/cash.h"

namespace railhead {

void MovePrivate(Context& game, PrivateId id, Party to) {
  game.Emit(PrivateMoved{id, game.Owner(id), to});
  game.edit().privates[id].owner = to;
}

void ClosePrivate(Context& game, PrivateId id) {
  if (game.Owner(id) != kBox) MovePrivate(game, id, kBox);
}

bool IsInPlay(const View& game, PrivateId id) {
  return game.Owner(id).seat() || game.Owner(id).company();
}

void PayPrivateIncome(Context& game) {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!IsInPlay(game, id)) continue;
    game.Pay(kBank, game.Owner(id), game.data().privates[id].income, CashReason::kPrivateIncome);
  }
}

PrivateId FirstUnsold(const View& game) {
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == kBank) return id;
  }
  return {};
}

Money LotPrice(const View& game, PrivateId id) {
  const PrivateData& lot = game.data().privates[id];
  return (lot.opening_bid > 0 ? lot.opening_bid : lot.face_value) -
         game.state().privates[id].discount;
}

Money UnlockedCash(const View& game, Seat seat, PrivateId except) {
  Money cash = game.Cash(seat);
  for (const PrivateId id : game.data().privates.ids()) {
    if (id != except) cash -= game.state().privates[id].bids[seat];
  }
  return cash;
}

std::optional<PriceWindow> CompanyPriceWindow(const View& game, PrivateId id) {
  std::optional<PriceWindow> latest;
  if (!game.Owner(id).seat()) return latest;
  for (const PriceWindow& window : game.data().privates[id].price_windows) {
    if (game.HasReached(window.from)) latest = window;
  }
  return latest;
}

Verdict CheckCompanyPurchase(const View& game, CompanyId company, const BuyPrivate& purchase) {
  const std::optional<PriceWindow> window = CompanyPriceWindow(game, purchase.private_company);
  if (!window) return Refusal{Rule::kPrivateNotForSale};
  if (purchase.price < window->min)
    return Refusal{Rule::kPrivatePrice, window->min, purchase.price};
  if (purchase.price > window->max)
    return Refusal{Rule::kPrivatePrice, window->max, purchase.price};
  return CheckAffordable(game.Cash(company), purchase.price);
}

bool IsTradable(const View& game, PrivateId id) {
  return game.Owner(id).seat() && game.HasReached(game.data().privates[id].traded_from);
}

Verdict CheckTrade(const View& game, Seat seller, Seat buyer, PrivateId id, Money price) {
  if (!IsTradable(game, id) || game.Owner(id) != seller || seller == buyer) {
    return Refusal{Rule::kPrivateNotForSale};
  }
  if (price < 1) return Refusal{Rule::kPrivatePrice, 1, price};
  return CheckAffordable(game.Cash(buyer), price);
}

void SellTo(Context& game, PrivateId id, Party buyer, Money price) {
  game.Pay(buyer, game.Owner(id), price, CashReason::kPrivate);
  MovePrivate(game, id, buyer);
}

}  // namespace railhead
