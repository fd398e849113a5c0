#include "engine/steps/private_sale.h"

#include "engine/mechanics/holdings.h"
#include "engine/mechanics/privates.h"

namespace railhead {
namespace {

Verdict Check(const View& game, Seat seller, const SellPrivate& sale) {
  if (const Verdict refused =
          CheckTrade(game, seller, sale.buyer, sale.private_company, sale.price)) {
    return refused;
  }
  return CheckRoomForCertificate(game, sale.buyer);
}

}  // namespace

void ListPrivateSales(const View& game, Seat seller, OfferSink& sink) {
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) != seller || !sink.Wants<SellPrivate>()) continue;
    for (const Seat buyer : game.data().seats()) {
      const SellPrivate sale{id, buyer, 1};
      if (!Check(game, seller, sale)) sink.Add(sale, -1, AmountRange{1, game.Cash(buyer)});
    }
  }
}

Verdict ApplyPrivateSale(Context& game, Seat seller, const SellPrivate& sale) {
  if (const Verdict refused = Check(game, seller, sale)) return refused;
  game.RequireConsent(sale.buyer);
  SellTo(game, sale.private_company, sale.buyer, sale.price);
  return kAllowed;
}

}  // namespace railhead
