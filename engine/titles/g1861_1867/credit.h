#pragma once

#include "engine/model/context.h"

namespace railhead::g1861_1867 {

// Loans are taken at need, without an action.

inline Money LoanProceeds(const TitleData& data) {
  return data.loan_rules.face_value - data.loan_rules.interest;
}

// Negative for a company that a merger has taken over its limit.
inline int RoomForLoans(const View& game, CompanyId company) {
  return game.data().companies[company].loan_limit - game.company(company).loans;
}

// Its cash and all that it may still borrow.
Money CashWithCredit(const View& game, CompanyId company);

// Takes the fewest loans that let the company pay a cost within its credit.
void BorrowFor(Context& game, CompanyId company, Money cost);

}  // namespace railhead::g1861_1867
