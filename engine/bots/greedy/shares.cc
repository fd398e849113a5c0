#include <algorithm>
#include <utility>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/trains.h"

namespace railhead::greedy {
namespace {

constexpr double kRoundsConsidered = 4;
// What a share loses for each unit that its company lacks for a train: a tenth of what is withheld,
// and as much again as its price falls meanwhile.
constexpr double kLossBySaving = 0.2;
// For the shares of the player's own company, while it needs the capital.
constexpr double kCapitalFirst = 1000;

bool Presides(const Turn& turn, CompanyId company) {
  return turn.game.company(company).president == turn.seat;
}

bool AwaitsFloat(const View& game, CompanyId company) {
  return game.company(company).status == CompanyStatus::kFounded &&
         !game.data().share_rules.incremental_capital;
}

bool NeedsCapital(const View& game, CompanyId company) {
  if (AwaitsFloat(game, company)) return true;
  return game.data().share_rules.incremental_capital && !HasTrain(game, company) &&
         game.Cash(company) < LikelyTrainPrice(game, 2);
}

double ExpectedRevenue(const Turn& turn, CompanyId company) {
  const View& game = turn.game;
  // A municipal railway pays once in a set, but grows at no cost to its owners.
  if (game.KindOf(company) == CompanyKind::kMunicipal) return game.company(company).last_revenue;
  if (HasLines(game.data())) return 0.7 * IncomeOfLines(turn, company) + 30;
  const Money now = turn.earnings.Now(game, company);
  if (!game.company(company).has_operated) return std::max<double>(now, 0.2 * NextTrainPrice(game));
  return 0.5 * (now + turn.earnings.With(game, company, PlannedFleet(game, company)));
}

Money NextRise(const View& game, CompanyId company) {
  const MarketData& market = game.data().market;
  const Cell cell = game.company(company).cell;
  for (const auto& [row, column] :
       {std::pair(+cell.row, cell.column + 1), std::pair(cell.row - 1, +cell.column)}) {
    if (market.Contains(row, column)) return market.rows[row][column].price - game.Price(company);
  }
  return 0;
}

// What a 10% share should bring in the next rounds, in dividends and in price.
double Return(const Turn& turn, CompanyId company) {
  const View& game = turn.game;
  if (const Forecast* forecast = turn.manner.forecast; forecast != nullptr && (*forecast)[company])
    return *(*forecast)[company];
  const double rounds = std::min(RoundsLeft(game), kRoundsConsidered);
  const double revenue = ExpectedRevenue(turn, company);
  const double rise = NextRise(game, company) * std::min(1.0, revenue / game.Price(company));
  double gain = rounds * (revenue / 10 + rise);
  if (AwaitsFloat(game, company)) return 0.3 * gain;
  if (!HasLines(game.data()) && rounds >= 2) gain -= kLossBySaving * Shortfall(game, company);
  return gain * turn.Whim(company.index(), 0.1);
}

// Returns compete for cash while that is short, and for certificates once those are.
class Ranking {
 public:
  explicit Ranking(const Turn& turn)
      : turn_(turn),
        room_(turn.game.state().certificate_limit - CertificateCount(turn.game, turn.seat)),
        cash_per_certificate_(turn.game.Cash(turn.seat) / std::max(1.0, 1.0 * room_)) {}

  bool is_full() const { return room_ <= 0; }

  double OfHolding(CompanyId company) { return Of(company, turn_.game.Price(company)); }

  double OfPurchase(const BuyShares& purchase) {
    const View& game = turn_.game;
    const double rank = Of(purchase.company, PurchaseCost(game, {purchase.company, purchase.from}));
    if (!Presides(turn_, purchase.company) || purchase.from != kBank) return rank;
    if (NeedsCapital(game, purchase.company)) return kCapitalFirst;
    return game.data().share_rules.incremental_capital ? std::max(1.3 * rank, 0.05) : rank;
  }

 private:
  double Of(CompanyId company, Money cost) {
    std::optional<double>& known = returns_[company];
    if (!known) known = Return(turn_, company);
    return (*known + turn_.game.Price(company) - cost) /
           std::max({1.0 * cost, cash_per_certificate_, 1.0});
  }

  const Turn& turn_;
  int room_;
  double cash_per_certificate_;
  Forecast returns_;
};

// The best share that only the player's cash or certificate limit may stand in the way of.
std::optional<BuyShares> FindWish(const Turn& turn, Ranking& ranking) {
  const View& game = turn.game;
  std::optional<BuyShares> wish;
  double best = 0;
  for (const CompanyId company : game.data().companies.ids()) {
    if (!game.HasPrice(company) || game.company(company).locked ||
        (game.state().players[turn.seat].sold_this_round & Bit(company)) != 0 ||
        game.PercentHeld(turn.seat, company) + kShare > game.data().share_rules.holding_limit)
      continue;
    for (const BuyShares& purchase : {BuyShares{company, kBank}, BuyShares{company, kPool}}) {
      if (game.company(company).HeldBy(purchase.from).shares == 0) continue;
      const double rank = ranking.OfPurchase(purchase);
      if (rank <= best) continue;
      best = rank;
      wish = purchase;
    }
  }
  return wish;
}

// Sells a share of another player's company that is likely to lose, or that stands in the way of a
// far better one.
Decision Sell(const Turn& turn, Ranking& ranking) {
  const View& game = turn.game;
  const std::vector<Offer> offers = turn.Offers<SellShares>();
  if (offers.empty()) return std::nullopt;
  double bar = 0;
  Money lacking = 0;
  if (const std::optional<BuyShares> wish = FindWish(turn, ranking)) {
    lacking = PurchaseCost(game, *wish) - game.Cash(turn.seat);
    if (ranking.is_full() || lacking > 0) bar = 0.5 * ranking.OfPurchase(*wish);
  }
  Best best;
  for (const Offer& offer : offers) {
    const auto& sale = std::get<SellShares>(offer.action.move);
    if (Presides(turn, sale.company) || sale.swap) continue;
    const double rank = ranking.OfHolding(sale.company);
    if (rank < 0) {
      best.Consider(offer.action, PercentSold(sale));
    } else if (rank < bar && -offer.cost >= lacking) {
      best.Consider(offer.action, -rank - 0.1 * PercentSold(sale));
    }
  }
  return best.action();
}

}  // namespace

Money Means(const Turn& turn) {
  IdArray<CompanyId, Money, kMaxCompanies> most;
  Money means = turn.game.Cash(turn.seat);
  for (const Offer& offer : turn.Offers<SellShares>()) {
    const CompanyId company = std::get<SellShares>(offer.action.move).company;
    if (Presides(turn, company) || -offer.cost <= most[company]) continue;
    means += -offer.cost - std::exchange(most[company], -offer.cost);
  }
  return means;
}

Decision TradeShares(const Turn& turn) {
  if (turn.company || !turn.Allows<BuyShares>()) return std::nullopt;
  Ranking ranking(turn);
  if (Decision sale = Sell(turn, ranking)) return sale;
  Best best(0);
  const Money spare = turn.game.Cash(turn.seat) - Liability(turn.game, turn.seat);
  for (const Offer& offer : turn.Offers<BuyShares>()) {
    const auto& purchase = std::get<BuyShares>(offer.action.move);
    const double rank = ranking.OfPurchase(purchase);
    const bool funds_own = Presides(turn, purchase.company) && purchase.from == kBank &&
                           turn.game.data().share_rules.incremental_capital;
    // Another player's share can be sold again when the bill comes.
    const bool is_liquid = !Presides(turn, purchase.company) && rank > 0.5;
    if (offer.cost <= spare || funds_own || is_liquid || rank == kCapitalFirst)
      best.Consider(offer.action, rank);
  }
  return best.action();
}

Decision SellUnderDuress(const Turn& turn) {
  Ranking ranking(turn);
  Best best;
  for (const Offer& offer : turn.Offers<SellShares>()) {
    const auto& sale = std::get<SellShares>(offer.action.move);
    const double loss = (SuccessorAfterSale(turn.game, turn.seat, sale) ? 10 : 0) +
                        (Presides(turn, sale.company) ? 1 : 0) + ranking.OfHolding(sale.company);
    // For a debt one large lot fetches more than several small ones, as the price falls after each.
    best.Consider(offer.action, -loss + (turn.company ? 0.001 : -0.001) * PercentSold(sale));
  }
  return best.action();
}

}  // namespace railhead::greedy
