#include "engine/mechanics/loans.h"

#include <algorithm>

namespace railhead {

void SetLoans(Context& game, CompanyId company, int loans) {
  if (loans == game.company(company).loans) return;
  game.Emit(LoansChanged{company, game.company(company).loans, loans});
  game.edit(company).loans = static_cast<std::uint8_t>(loans);
}

void RepayLoans(Context& game, CompanyId company) {
  const int held = game.company(company).loans;
  if (held == 0) return;
  const Money face_value = game.data().loan_rules.face_value;
  const int repaid = std::min(held, DivideRoundingDown(game.Cash(company), face_value));
  game.Pay(company, kBank, repaid * face_value, CashReason::kLoan);
  SetLoans(game, company, held - repaid);
}

void LendToPlayer(Context& game, Seat seat, int loans) {
  std::int16_t& held = game.edit().players[seat].loans;
  held = static_cast<std::int16_t>(held + loans);
  game.Pay(kBank, seat, loans * game.data().loan_rules.player_loan, CashReason::kLoan);
}

}  // namespace railhead
