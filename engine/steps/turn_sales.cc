#include "engine/steps/turn_sales.h"

#include <algorithm>
#include <numeric>

#include "engine/mechanics/share_trade.h"

namespace railhead {
namespace {

bool IsFirstStockRound(const View& game) { return game.state().calendar.round.set == 1; }

int CertificatesShed(const View& game, Seat seat, const SellShares& sale) {
  const int sold = sale.shares + sale.doubles + (sale.presidency ? 1 : 0);
  const Seat successor = SuccessorAfterSale(game, seat, sale);
  if (!successor || sale.presidency) return sold;
  const bool gets_one_certificate = HandoverPayments(game, sale.company, successor)[0].doubles > 0;
  if (gets_one_certificate)
    return sold - (sale.shares > game.company(sale.company).HeldBy(seat).shares ? 1 : 0);
  return sold + 1 - game.data().companies[sale.company].president_percent / kShare;
}

// A lot that is too small would close its company, and let the player stay over the limit.
class LotSizes {
 public:
  LotSizes(const View& game, const TurnSales& turn) : game_(game), turn_(turn) {
    if (!turn.must_reach_limit) return;
    ForEachSale(game, turn.seat, [&](const SellShares& sale) {
      if ((turn.closed & Bit(sale.company)) == 0)
        most_[sale.company] =
            std::max(most_[sale.company], CertificatesShed(game, turn.seat, sale));
      return true;
    });
    const int excess = CertificateCount(game, turn.seat) - game.state().certificate_limit;
    spare_ = std::max(0, std::accumulate(most_.values.begin(), most_.values.end(), -excess));
  }

  bool IsTooSmall(const SellShares& sale) const {
    return turn_.must_reach_limit &&
           most_[sale.company] - CertificatesShed(game_, turn_.seat, sale) > spare_;
  }

 private:
  View game_;
  TurnSales turn_;
  IdArray<CompanyId, int, kMaxCompanies> most_;
  int spare_ = 0;
};

}  // namespace

Verdict TurnSales::Check(const View& game, const SellShares& sale) const {
  if (IsFirstStockRound(game)) return Refusal{Rule::kNoSalesYet};
  if (const Verdict refused = CheckSale(game, seat, sale)) return refused;
  if ((closed & Bit(sale.company)) != 0) return Refusal{Rule::kOneSalePerCompany};
  if (LotSizes(game, *this).IsTooSmall(sale)) return Refusal{Rule::kMustSell};
  return kAllowed;
}

void TurnSales::List(const View& game, OfferSink& sink) const {
  if (IsFirstStockRound(game) || !sink.Wants<SellShares>()) return;
  const LotSizes lots(game, *this);
  ForEachSale(game, seat, [&](const SellShares& sale) {
    if ((closed & Bit(sale.company)) == 0 && !lots.IsTooSmall(sale))
      sink.Add(sale, -SaleProceeds(game, sale));
    return sink.Wants<SellShares>();
  });
}

}  // namespace railhead
