#include "engine/mechanics/holdings.h"

#include <algorithm>

#include "engine/mechanics/market.h"

namespace railhead {

void MoveCertificates(Context& game, CompanyId company, Party from, Party to,
                      Certificates certificates) {
  if (certificates.empty()) return;
  assert(game.company(company).HeldBy(from).Includes(certificates));
  game.edit(company).HeldBy(from) -= certificates;
  game.edit(company).HeldBy(to) += certificates;
  game.Emit(CertificatesMoved{company, from, to, certificates});
}

bool CountsTowardsLimit(const View& game, CompanyId company) {
  return !game.HasPrice(company) ||
         !game.data().market[game.company(company).cell].outside_certificate_limit;
}

int CertificateCount(const View& game, Seat seat) {
  int count = 0;
  for (const PrivateId id : game.data().privates.ids()) {
    if (game.Owner(id) == seat) ++count;
  }
  const int holder = Company::HolderIndex(seat);
  for (const CompanyId id : game.data().companies.ids()) {
    const Certificates& held = game.company(id).holdings[holder];
    const int certificates = held.president + held.shares + held.doubles;
    if (certificates > 0 && CountsTowardsLimit(game, id)) count += certificates;
  }
  return count;
}

Verdict CheckRoomForCertificate(const View& game, Seat seat) {
  const int limit = game.state().certificate_limit;
  const int after = CertificateCount(game, seat) + 1;
  if (after > limit) return Refusal{Rule::kCertificateLimit, limit, after};
  return kAllowed;
}

bool IsOverLimit(const View& game, Seat seat) {
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.SharesAreTraded(id) &&
        game.PercentHeld(seat, id) > game.data().share_rules.holding_limit)
      return true;
  }
  return CertificateCount(game, seat) > game.state().certificate_limit;
}

void FoundCompany(Context& game, CompanyId company, Seat president, Cell par) {
  Company& founded = game.edit(company);
  founded.status = CompanyStatus::kFounded;
  founded.president = president;
  founded.par = game.data().market[par].price;
  PlaceMarker(game, company, par);
  founded.founding_rank = founded.arrival;
  game.Emit(CompanyFounded{company, founded.par});
  game.Emit(PresidentChanged{company, president});
  FloatIfSold(game, company);
}

void Float(Context& game, CompanyId company) {
  game.edit(company).status = CompanyStatus::kFloated;
  game.edit(company).floated_after = game.state().calendar.operating_rounds_ended;
  game.Emit(CompanyFloated{company});
}

void FloatIfSold(Context& game, CompanyId company) {
  if (game.company(company).status != CompanyStatus::kFounded ||
      game.data().share_rules.incremental_capital)
    return;
  const Percent unsold = game.PercentHeld(kBank, company) + game.PercentHeld(kReserve, company);
  if (100 - unsold < game.data().share_rules.float_percent) return;
  Float(game, company);
  game.Pay(kBank, company, game.company(company).par * (100 / kShare), CashReason::kCapital);
}

Seat FindSuccessor(const View& game, CompanyId company, Percent president_keeps) {
  const Seat president = game.company(company).president;
  if (!president || game.data().share_rules.presidency_is_fixed) return {};
  Seat successor;
  Percent most = std::max(president_keeps, game.data().companies[company].president_percent - 1);
  for (Seat seat = game.data().LeftOf(president); seat != president;
       seat = game.data().LeftOf(seat)) {
    if (game.PercentHeld(seat, company) > most) {
      most = game.PercentHeld(seat, company);
      successor = seat;
    }
  }
  return successor;
}

FixedVector<Certificates, 2> HandoverPayments(const View& game, CompanyId company, Seat successor) {
  const int shares = game.data().companies[company].president_percent / kShare;
  FixedVector<Certificates, 2> payments{Certificates::Ordinary(shares)};
  if (!game.data().share_rules.handover_in_full_shares) {
    payments.push_back(Certificates::Ordinary(shares - 1, 2));
  }
  const Certificates held = game.company(company).HeldBy(successor);
  payments.erase_if([&](Certificates payment) { return !held.Includes(payment); });
  if (payments.empty() && held.doubles > 0) payments.push_back(Certificates::Double());
  return payments;
}

void HandOver(Context& game, const Handover& handover, Certificates payment) {
  const CompanyId company = handover.company;
  const Seat outgoing = game.company(company).president;
  MoveCertificates(game, company, outgoing, handover.successor, Certificates::President());
  MoveCertificates(game, company, handover.successor, outgoing, payment);
  game.edit(company).president = handover.successor;
  game.Emit(PresidentChanged{company, handover.successor});

  if (payment.doubles > 0) {
    if (handover.shares_sold > 0) MoveCertificates(game, company, outgoing, kPool, payment);
    if (handover.shares_sold == 1)
      MoveCertificates(game, company, kPool, outgoing, Certificates::Ordinary(1));
    return;
  }
  const int in_shares = std::min<int>(handover.shares_sold, payment.shares);
  MoveCertificates(game, company, outgoing, kPool,
                   Certificates::Ordinary(in_shares, 2 * (handover.shares_sold - in_shares)));
}

}  // namespace railhead
