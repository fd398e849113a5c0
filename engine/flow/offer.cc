#include "engine/flow/offer.h"

#include "engine/base/overloaded.h"

namespace railhead {

Action WithAmount(const Offer& offer, Money amount) {
  Action action = offer.action;
  std::visit(Overloaded{[&](Bid& bid) { bid.amount = amount; },
                        [&](BuyPrivate& purchase) { purchase.price = amount; },
                        [&](SellPrivate& sale) { sale.price = amount; },
                        [&](BuyTrain& purchase) { purchase.price = amount; },
                        [&](BuyStation& purchase) { purchase.price = amount; },
                        [&](PayDividend& dividend) { dividend.amount = amount; },
                        [](auto& /*has_no_amount*/) {}},
             action.move);
  return action;
}

}  // namespace railhead
