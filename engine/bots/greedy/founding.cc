#include <algorithm>

#include "engine/bots/greedy/decisions.h"
#include "engine/bots/greedy/outlook.h"
#include "engine/mechanics/holdings.h"
#include "engine/mechanics/trains.h"

namespace railhead::greedy {
namespace {

constexpr double kRoundsToPayBack = 4;
constexpr int kMostMajors = 3;
constexpr int kMostMinors = 4;
constexpr Money kFirstTrack = 20;
// Of the price of its first two trains, the most that a minor is given. It earns the rest, and the
// owner's cash starts another.
constexpr double kMinorsCapital = 0.65;

int CountPresided(const Turn& turn, CompanyKind kind) {
  int count = 0;
  for (const CompanyId id : turn.game.data().companies.ids())
    count += turn.game.KindOf(id) == kind && turn.game.company(id).president == turn.seat ? 1 : 0;
  return count;
}

int CountInPlay(const View& game) {
  int count = 0;
  for (const CompanyId id : game.data().companies.ids())
    count += game.company(id).president ? 1 : 0;
  return count;
}

// Nobody has earned anything for a while, so the game would never end without a new company.
bool IsAtStandstill(const View& game) {
  constexpr int kSetsToStart = 4;
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.company(id).president && game.company(id).last_revenue > 0) return false;
  }
  return game.state().calendar.round.set > kSetsToStart;
}

Decision FoundAnything(const Turn& turn) {
  Best best;
  for (const Offer& offer : turn.Offers<Par, Bid>()) best.Consider(offer.action, -offer.cost);
  return best.action();
}

int CountUnfoundedMinors(const View& game) {
  int count = 0;
  for (const CompanyId id : game.data().companies.ids()) {
    const CompanyData& charter = game.data().companies[id];
    const bool is_due = !charter.founded_from || game.HasReached(charter.founded_from);
    const bool is_free = game.company(id).status == CompanyStatus::kUnfounded;
    count += charter.kind == CompanyKind::kMinor && is_due && is_free ? 1 : 0;
  }
  return count;
}

// Whether one of the player's companies still waits for shares to be bought.
bool IsCommitted(const Turn& turn) {
  const View& game = turn.game;
  for (const CompanyId id : game.data().companies.ids()) {
    const Company& company = game.company(id);
    if (company.president != turn.seat || company.locked || company.HeldBy(kBank).shares == 0 ||
        game.PercentHeld(turn.seat, id) >= game.data().share_rules.holding_limit)
      continue;
    if (company.status == CompanyStatus::kFounded) return true;
    if (game.data().share_rules.incremental_capital && Shortfall(game, id) > 0) return true;
  }
  return false;
}

// By the companies that have none, before a new one gets its turn.
int TrainsWanted(const View& game) {
  int wanted = 0;
  for (const CompanyId id : game.data().companies.ids())
    wanted += game.company(id).president && !HasTrain(game, id) ? 1 : 0;
  return wanted;
}

// How well the player's means would equip the company at this price; 0 if not for a train.
double Fitness(const Turn& turn, const Par& par, Money means) {
  const View& game = turn.game;
  const ShareRules& rules = game.data().share_rules;
  const Money train = LikelyTrainPrice(game, TrainsWanted(game));
  const int room = game.state().certificate_limit - CertificateCount(game, turn.seat);
  const int shares = std::min({means / par.price, rules.holding_limit / kShare, room + 1});
  if (!rules.incremental_capital) {
    const Money capital = par.price * (100 / kShare);
    const bool floats = shares * kShare >= rules.float_percent;
    return floats && capital >= train ? capital : 0;
  }
  const Money capital = shares * par.price - game.data().companies[par.company].founding_fee;
  const bool is_funded = capital + std::max(Credit(game, par.company),
                                            std::min(means - shares * par.price, train / 2)) >=
                         train;
  // A founder with few shares soon loses the presidency.
  return is_funded && shares >= 3 ? capital * std::min(shares, 4) + par.price : 0;
}

class Homes {
 public:
  explicit Homes(const Turn& turn) : turn_(turn) {}

  double WorthOf(CompanyId company) {
    double& worth = worths_[company];
    if (worth == 0) {
      worth =
          (10 + std::max(0.0, WorthOfHome(turn_.game, company))) * turn_.Whim(company.index(), 0.2);
    }
    return worth;
  }

 private:
  const Turn& turn_;
  IdArray<CompanyId, double, kMaxCompanies> worths_;
};

// The price comes with a private or a voucher, so the highest is best that leaves some cash.
Decision SetPrice(const Turn& turn, const std::vector<Offer>& offers) {
  const Money cash = turn.game.Cash(turn.seat);
  Best best;
  for (const Offer& offer : offers) {
    const auto [company, price] = std::get<Par>(offer.action.move);
    best.Consider(offer.action, price * turn.Whim(price, 0.1) + turn.Whim(company.index(), 0.01) -
                                    std::max(0.0, offer.cost - 0.8 * cash));
  }
  return best.action();
}

Decision FoundMajor(const Turn& turn, const std::vector<Offer>& offers) {
  if (offers.empty() || CountPresided(turn, CompanyKind::kMajor) >= kMostMajors)
    return std::nullopt;
  const View& game = turn.game;
  // Half of the shares that could be sold are too good to part with, unless companies are few.
  const Money cash = game.Cash(turn.seat);
  const bool are_many = CountInPlay(game) > game.data().players + 1;
  const Money means =
      (are_many ? (cash + Means(turn)) / 2 : Means(turn)) - Liability(game, turn.seat) / 2;
  Homes homes(turn);
  Best best(0);
  for (const Offer& offer : offers) {
    const auto& par = std::get<Par>(offer.action.move);
    const double fitness = Fitness(turn, par, means);
    if (fitness > 0) best.Consider(offer.action, fitness * homes.WorthOf(par.company));
  }
  return best.action();
}

// The bid is the minor's treasury.
Decision BidForMinor(const Turn& turn) {
  std::vector<Offer> offers = turn.Offers<Bid>();
  std::erase_if(offers,
                [](const Offer& offer) { return !std::get<Bid>(offer.action.move).company; });
  if (offers.empty() || CountPresided(turn, CompanyKind::kMinor) >= kMostMinors)
    return std::nullopt;
  const View& game = turn.game;
  const Money cash = game.Cash(turn.seat);
  const bool opens = turn.Allows<BuyShares>();
  const Money train = LikelyTrainPrice(game, TrainsWanted(game));
  // Cash that no other minor is left to take goes towards a second train.
  const int players = game.data().players;
  const int still_to_start = std::max(1, (CountUnfoundedMinors(game) + players / 2) / players);
  Homes homes(turn);
  Best best;
  for (const Offer& offer : offers) {
    const CompanyId minor = std::get<Bid>(offer.action.move).company;
    const Money least = std::max(offer.cost, train + kFirstTrack - Credit(game, minor));
    if (least > cash) continue;
    const int started = std::min(cash / std::max(least, 1), still_to_start);
    const double fair =
        std::min(1.0 * cash / started, (train + NextTrainPrice(game)) * kMinorsCapital);
    const double bid = std::max<double>(least + offer.amount->step - 1, fair);
    if (opens) {
      best.Consider(AtMost(offer, bid), homes.WorthOf(minor));
    } else if (offer.cost <= std::min(fair, train + 0.6 * homes.WorthOf(minor))) {
      best.Consider(AtMost(offer, least + offer.amount->step - 1), 0);
    }
  }
  return best.action();
}

}  // namespace

Decision Found(const Turn& turn) {
  if (turn.company || !turn.Allows<Par, Bid>()) return std::nullopt;
  if (!turn.Allows<Pass>()) return SetPrice(turn, turn.Offers<Par>());
  if (RoundsLeft(turn.game) >= kRoundsToPayBack && !IsCommitted(turn)) {
    if (Decision bid = BidForMinor(turn)) return bid;
    if (Decision par = FoundMajor(turn, turn.Offers<Par>())) return par;
  }
  return turn.Allows<BuyShares>() && IsAtStandstill(turn.game) && !TradeShares(turn)
             ? FoundAnything(turn)
             : std::nullopt;
}

}  // namespace railhead::greedy
