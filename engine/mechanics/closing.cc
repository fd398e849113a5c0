#include "engine/mechanics/closing.h"

#include "engine/mechanics/holdings.h"
#include "engine/mechanics/loans.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"

namespace railhead {

void RetireCertificates(Context& game, CompanyId company) {
  const auto give_up = [&](Party holder) {
    MoveCertificates(game, company, holder, kBox, game.company(company).HeldBy(holder));
  };
  for (const Party holder : {kBank, kPool, kReserve}) give_up(holder);
  for (const Seat seat : game.data().seats()) give_up(seat);
  game.edit(company).par = 0;
  game.edit(company).president = {};
}

void HandOverAssets(Context& game, CompanyId company, CompanyId heir) {
  MoveAllTrains(game, company, heir);
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == company) MovePrivate(game, id, heir);
  }
}

void ReopenCompany(Context& game, CompanyId company) {
  const CompanyData& charter = game.data().companies[company];
  MoveCertificates(game, company, kBox, kBank, charter.certificates);
  Company& reopened = game.edit(company);
  reopened.status = CompanyStatus::kUnfounded;
  reopened.tokens = reopened.tokens_left = static_cast<std::uint8_t>(charter.token_prices.size());
}

void CloseCompany(Context& game, CompanyId company, CompanyId heir) {
  game.Pay(company, heir ? Party(heir) : kBank, game.Cash(company),
           heir ? CashReason::kMerger : CashReason::kClosing);
  for (const StopRef city : StationsOf(game, company)) RemoveStation(game, company, city);
  MoveAllTrains(game, company, kBox);
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == company || game.data().privates[id].minor_id == company) {
      ClosePrivate(game, id);
    }
  }
  SetLoans(game, company, 0);
  RetireCertificates(game, company);
  game.edit(company) = {.status = CompanyStatus::kClosed,
                        .holdings = game.company(company).holdings};
  game.Emit(CompanyClosed{company, heir});
}

}  // namespace railhead
