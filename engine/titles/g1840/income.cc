#include "engine/titles/g1840/income.h"

#include <algorithm>
#include "engine/mechanics/loans.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/stop_value.h"
#include "engine/mechanics/track_walk.h"
#include "engine/mechanics/trains.h"
#include "engine/steps/run_routes.h"

namespace railhead::g1840 {
namespace {

constexpr Money kDividendStep = 10;

Money RevenueBox(const View& game, CompanyId company) {
  Money box = 0;
  for (const CompanyId line : LinesOf(game, company)) box += game.Cash(line);
  return box;
}

void MovePrice(Context& game, CompanyId company, Money dividend) {
  if (dividend == 0) MoveLeft(game, company);
  for (const Money threshold : {100, 200, 400, 600, 1000, 1500, 2500}) {
    if (dividend >= threshold) MoveRight(game, company);
  }
}

Money PartOf(const View& game, Party holder, CompanyId company, Money dividend) {
  return DivideRoundingDown(dividend * game.PercentHeld(holder, company), 100);
}

// Returns the part of the dividend that no player earns.
Money PayPlayers(Context& game, CompanyId company, Party payer, Money dividend) {
  Money unearned = dividend;
  for (const Seat seat : game.data().seats()) {
    const Money part = PartOf(game, seat, company, dividend);
    game.Pay(payer, seat, part, CashReason::kDividend);
    unearned -= part;
  }
  return unearned;
}

class DeclareDividend : public Step {
 public:
  std::string_view name() const override { return "dividend"; }
  MoveKinds kinds() const override { return MoveKinds::Of<PayDividend>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    if (RevenueBox(game, frame.company) > 0) return Progress::kWaiting;
    Distribute(game, frame.company, 0);
    return Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    sink.Add(PayDividend{DividendKind::kAmount}, 0,
             AmountRange{0, RevenueBox(game, frame.company), kDividendStep});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const auto [kind, amount] = std::get<PayDividend>(action.move);
    if (kind != DividendKind::kAmount) return Refusal{Rule::kNoSuchOption};
    const Money box = RevenueBox(game, frame.company);
    if (amount < 0 || amount > box || amount % kDividendStep != 0)
      return Refusal{Rule::kDividendAmount, box, amount};
    Distribute(game, frame.company, amount);
    frame.done = true;
    return kAllowed;
  }

 private:
  static void Distribute(Context& game, CompanyId company, Money dividend) {
    game.edit(company).last_revenue = RevenueBox(game, company);
    game.edit(company).has_operated = true;
    game.Emit(
        RevenueDistributed{company, DividendKind::kAmount, RevenueBox(game, company), dividend});
    for (const CompanyId line : LinesOf(game, company))
      game.Pay(line, company, game.Cash(line), CashReason::kRetainedRevenue);
    game.Pay(company, kBank, PayPlayers(game, company, company, dividend), CashReason::kDividend);
    MovePrice(game, company, dividend);
  }
};

// Dotted track never branches, so a run is a whole stretch of it.
Money BestStretch(const View& game, CompanyId company) {
  const TrainId train = game.data().companies[company].own_train_id;
  LegWalker walker(game, Gauge::kDotted);
  Money best = 0;
  std::vector<StopRef> stretch;
  for (const StopRef marker : StationsOf(game, company)) {
    stretch = {marker};
    for (std::size_t next = 0; next < stretch.size(); ++next) {
      walker.ForEachLeg(stretch[next], [&](const Leg& leg) {
        if (std::ranges::find(stretch, leg.to) == stretch.end()) stretch.push_back(leg.to);
        return true;
      });
    }
    Money revenue = 0;
    for (const StopRef stop : stretch) revenue += StopValue(game, company, train, stop);
    if (stretch.size() > 1) best = std::max(best, revenue);
  }
  return best;
}

class RunStadtbahn : public RunRoutes {
 public:
  RunStadtbahn() : RunRoutes({}) {}

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    if (const Verdict refused = RunRoutes::Apply(game, frame, action)) return refused;
    const Money best = BestStretch(game, frame.company);
    const Money revenue = game.company(frame.company).last_revenue;
    return revenue < best ? Refusal{Rule::kBestRun, best, revenue} : kAllowed;
  }
};

void PayOutStadtbahn(Context& game, const Config& config, const Frame& frame) {
  constexpr int kMultipliers[] = {1, 1, 1, 2, 3, 10};
  const Money dividend =
      game.company(frame.company).last_revenue * kMultipliers[game.state().calendar.round.set - 1];
  game.edit(frame.company).has_operated = true;
  game.Emit(RevenueDistributed{frame.company, DividendKind::kPayOut, dividend});
  PayPlayers(game, frame.company, kBank, dividend);
  if (config.pool_pays_stadtbahn)
    game.Pay(kBank, frame.company, PartOf(game, kPool, frame.company, dividend),
             CashReason::kDividend);
  MovePrice(game, frame.company, dividend);
}

Money Adjustment(const View& game, CompanyId line) {
  for (const TrainId tram : game.data().trains.ids()) {
    if (game.company(line).trains[tram] > 0) return RunAdjustment(game, tram);
  }
  return 0;
}

}  // namespace

void CollectIncome(Context& game, const Config& config, const Frame& frame) {
  const CompanyId line = frame.company;
  const Money revenue = game.company(line).last_revenue;
  game.Emit(RevenueDistributed{line, DividendKind::kWithhold, revenue});
  // Every route earns for the line's own station.
  if (revenue == 0) return;
  game.Pay(kBank, line, revenue, CashReason::kRetainedRevenue);
  const Money adjustment = Adjustment(game, line);
  game.Pay(kBank, line, std::max(adjustment, 0), CashReason::kMaintenance);
  Money owed = std::max(-adjustment, 0);
  const auto take = [&](CompanyId from, Money most) {
    const Money part = std::min(owed, most);
    game.Pay(from, kBank, part, CashReason::kMaintenance);
    owed -= part;
  };
  take(line, revenue);
  if (!config.deficit_skips_revenue_box) {
    for (const CompanyId sister : LinesOf(game, game.Purse(line))) take(sister, game.Cash(sister));
  }
  PayWithDirectorsHelp(game, game.Purse(line), owed, CashReason::kMaintenance);
}

void PayWithDirectorsHelp(Context& game, CompanyId company, Money amount, CashReason reason) {
  const Seat director = game.company(company).president;
  const Money help = std::max(0, amount - game.Cash(company));
  const Money lacking = std::max(0, help - game.Cash(director));
  LendToPlayer(game, director, DivideRoundingUp(lacking, game.data().loan_rules.player_loan));
  game.Pay(director, company, help, CashReason::kPresidentsContribution);
  game.Pay(company, kBank, amount, reason);
}

void AddDividendSteps(const Assembly& assembly) {
  Config::Steps& steps = assembly.config().steps;
  steps.dividend = assembly.rules().Add(DeclareDividend());
  steps.stadtbahn_run = assembly.rules().Add(RunStadtbahn());
  steps.stadtbahn_payout = assembly.AddRoutine("stadtbahn_payout", PayOutStadtbahn);
}

}  // namespace railhead::g1840
