#include "engine/steps/dividends.h"

#include "engine/mechanics/market.h"
#include "engine/mechanics/trains.h"

namespace railhead {
namespace {

void Distribute(Context& game, CompanyId company, DividendKind kind) {
  const Money revenue = game.company(company).last_revenue;
  game.Emit(RevenueDistributed{company, kind, revenue});
  if (kind == DividendKind::kPayOut) {
    const auto part_of = [&](Party holder) {
      return DivideRoundingUp(revenue * game.PercentHeld(holder, company), 100);
    };
    for (const Seat seat : game.data().seats()) {
      game.Pay(kBank, seat, part_of(seat), CashReason::kDividend);
    }
    game.Pay(kBank, company, part_of(kPool), CashReason::kDividend);
    MoveRight(game, company);
  } else {
    game.Pay(kBank, company, revenue, CashReason::kRetainedRevenue);
    MoveLeft(game, company);
  }
  RetireObsoleteTrains(game, company);
}

}  // namespace

Progress PayOrWithhold::Advance(Context& game, Frame& frame) const {
  if (game.company(frame.company).last_revenue > 0) return Progress::kWaiting;
  Distribute(game, frame.company, DividendKind::kWithhold);
  return Progress::kDone;
}

void PayOrWithhold::ListOffers(const View& /*game*/, const Frame& /*frame*/,
                               OfferSink& sink) const {
  sink.Add(PayDividend{DividendKind::kPayOut});
  sink.Add(PayDividend{DividendKind::kWithhold});
}

Verdict PayOrWithhold::Apply(Context& game, Frame& frame, const Action& action) const {
  const DividendKind kind = std::get<PayDividend>(action.move).kind;
  if (kind != DividendKind::kPayOut && kind != DividendKind::kWithhold) {
    return Refusal{Rule::kNoSuchOption};
  }
  Distribute(game, frame.company, kind);
  frame.done = true;
  return kAllowed;
}

Progress SplitWithOwner::Advance(Context& game, Frame& frame) const {
  const Money revenue = game.company(frame.company).last_revenue;
  const Money kept = DivideRoundingDown(revenue, 2);
  game.Emit(RevenueDistributed{frame.company, DividendKind::kSplit, revenue});
  game.Pay(kBank, game.company(frame.company).president, revenue - kept, CashReason::kDividend);
  game.Pay(kBank, frame.company, kept, CashReason::kRetainedRevenue);
  return Progress::kDone;
}

}  // namespace railhead
