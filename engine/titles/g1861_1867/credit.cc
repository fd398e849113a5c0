#include "engine/titles/g1861_1867/credit.h"

#include <algorithm>
#include "engine/mechanics/loans.h"

namespace railhead::g1861_1867 {

Money CashWithCredit(const View& game, CompanyId company) {
  return game.Cash(company) + LoanProceeds(game.data()) * std::max(RoomForLoans(game, company), 0);
}

void BorrowFor(Context& game, CompanyId company, Money cost) {
  if (cost <= game.Cash(company)) return;
  const int loans = DivideRoundingUp(cost - game.Cash(company), LoanProceeds(game.data()));
  assert(loans <= RoomForLoans(game, company));
  SetLoans(game, company, game.company(company).loans + loans);
  game.Pay(kBank, company, loans * LoanProceeds(game.data()), CashReason::kLoan);
}

}  // namespace railhead::g1861_1867
