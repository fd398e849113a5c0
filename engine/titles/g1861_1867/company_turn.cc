#include "engine/titles/g1861_1867/company_turn.h"

#include <algorithm>

#include "engine/mechanics/cash.h"
#include "engine/mechanics/holdings.h"
#include "engine/mechanics/loans.h"
#include "engine/titles/g1861_1867/credit.h"
#include "engine/titles/g1861_1867/nationalisation.h"

namespace railhead::g1861_1867 {
namespace {

Money Cost(const View& game, const BuyShares& shares) {
  return game.Price(shares.company) * (shares.percent / kShare);
}

Verdict CheckRedemption(const View& game, CompanyId major, const BuyShares& shares) {
  if (shares.company != major || shares.from != kPool || shares.swap || shares.percent <= 0 ||
      shares.percent % kShare != 0 || shares.percent > game.PercentHeld(kPool, major)) {
    return Refusal{Rule::kShareUnavailable};
  }
  return CheckAffordable(game.Cash(major), Cost(game, shares));
}

}  // namespace

Progress Redeem::Advance(Context& game, Frame& frame) const {
  return CheckRedemption(game, frame.company, {frame.company, kPool}) ? Progress::kDone
                                                                      : Progress::kWaiting;
}

void Redeem::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (BuyShares shares{frame.company, kPool}; !CheckRedemption(game, frame.company, shares);
       shares.percent += kShare) {
    sink.Add(shares, Cost(game, shares));
  }
  sink.Add(Pass{});
}

Verdict Redeem::Apply(Context& game, Frame& frame, const Action& action) const {
  if (const auto* shares = std::get_if<BuyShares>(&action.move)) {
    if (const Verdict refused = CheckRedemption(game, frame.company, *shares)) return refused;
    game.Pay(frame.company, kBank, Cost(game, *shares), CashReason::kShares);
    MoveCertificates(game, frame.company, kPool, kBank,
                     Certificates::Ordinary(shares->percent / kShare));
  }
  frame.done = true;
  return kAllowed;
}

Progress ServiceLoans::Advance(Context& game, Frame& frame) const {
  const CompanyId company = frame.company;
  Money interest = game.company(company).loans_due * game.data().loan_rules.interest;
  if (company == config().national) interest = std::min(interest, CashWithCredit(game, company));
  if (interest > CashWithCredit(game, company)) {
    Nationalise(game, config(), company);
    return Progress::kDone;
  }
  BorrowFor(game, company, interest);
  game.Pay(company, kBank, interest, CashReason::kInterest);
  RepayLoans(game, company);
  return Progress::kDone;
}

Progress NationalTurn::Advance(Context& game, Frame& frame) const {
  if (PhaseNumber(game) >= 4 && PhaseNumber(game) <= 7) {
    game.Raise(config().steps.national_turn, frame.company, game.state().calendar.priority);
  }
  return Progress::kDone;
}

Progress KeepRevenue::Advance(Context& game, Frame& frame) const {
  const Money revenue = game.company(frame.company).last_revenue;
  game.Emit(RevenueDistributed{frame.company, DividendKind::kWithhold, revenue});
  game.Pay(kBank, frame.company, revenue, CashReason::kRetainedRevenue);
  return Progress::kDone;
}

}  // namespace railhead::g1861_1867
