#include "engine/steps/dividends.h"

#include "engine/mechanics/market.h"
#include "engine/mechanics/trains.h"

namespace railhead {
namespace {

Money Kept(Money revenue, DividendKind kind) {
  if (kind == DividendKind::kHalf) return DivideRoundingDown(revenue, 20) * 10;
  return kind == DividendKind::kWithhold ? revenue : 0;
}

void Distribute(Context& game, const PayOrWithhold::Rules& rules, CompanyId company,
                DividendKind kind) {
  const Money revenue = game.company(company).last_revenue;
  const Money paid = revenue - Kept(revenue, kind);
  game.Emit(RevenueDistributed{company, kind, revenue});
  game.Pay(kBank, company, revenue - paid, CashReason::kRetainedRevenue);
  const auto part_of = [&](Party holder) {
    return DivideRoundingUp(paid * game.PercentHeld(holder, company), 100);
  };
  for (const Seat seat : game.data().seats())
    game.Pay(kBank, seat, part_of(seat), CashReason::kDividend);
  game.Pay(kBank, company, part_of(game.data().share_rules.incremental_capital ? kBank : kPool),
           CashReason::kDividend);
  if (paid == 0) {
    MoveLeft(game, company);
  } else if (!rules.rise_needs_price || paid >= game.Price(company)) {
    MoveRight(game, company);
  }
  RetireObsoleteTrains(game, company);
}

}  // namespace

Progress PayOrWithhold::Advance(Context& game, Frame& frame) const {
  if (game.company(frame.company).last_revenue > 0) return Progress::kWaiting;
  Distribute(game, rules_, frame.company, DividendKind::kWithhold);
  return Progress::kDone;
}

void PayOrWithhold::ListOffers(const View& /*game*/, const Frame& /*frame*/,
                               OfferSink& sink) const {
  sink.Add(PayDividend{DividendKind::kPayOut});
  if (rules_.half_pay) sink.Add(PayDividend{DividendKind::kHalf});
  sink.Add(PayDividend{DividendKind::kWithhold});
}

Verdict PayOrWithhold::Apply(Context& game, Frame& frame, const Action& action) const {
  const auto [kind, amount] = std::get<PayDividend>(action.move);
  if (amount != 0) return Refusal{Rule::kNoSuchOption};
  if (kind != DividendKind::kPayOut && kind != DividendKind::kWithhold &&
      (kind != DividendKind::kHalf || !rules_.half_pay)) {
    return Refusal{Rule::kNoSuchOption};
  }
  Distribute(game, rules_, frame.company, kind);
  frame.done = true;
  return kAllowed;
}

Progress SplitWithOwner::Advance(Context& game, Frame& frame) const {
  const Money revenue = game.company(frame.company).last_revenue;
  const Money kept = DivideRoundingDown(revenue, 2);
  game.Emit(RevenueDistributed{frame.company, DividendKind::kSplit, revenue});
  game.Pay(kBank, game.company(frame.company).president, revenue - kept, CashReason::kDividend);
  game.Pay(kBank, frame.company, kept, CashReason::kRetainedRevenue);
  if (game.HasPrice(frame.company)) (revenue > 0 ? MoveRight : MoveLeft)(game, frame.company);
  return Progress::kDone;
}

}  // namespace railhead
