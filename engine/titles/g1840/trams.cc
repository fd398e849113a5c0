#include "engine/titles/g1840/trams.h"

#include <algorithm>
#include <numeric>
#include "engine/mechanics/cash.h"
#include "engine/mechanics/fleet.h"
#include "engine/mechanics/trains.h"
#include "engine/titles/g1840/income.h"

namespace railhead::g1840 {
namespace {

bool IsOnSale(const View& game, TrainId tram) {
  return BankPrice(game, tram) > 0 && game.state().new_trains[tram] > 0;
}

class BuyTrams : public Step {
 public:
  struct Locals {
    bool must_own_one;
    bool begun;
  };

  std::string_view name() const override { return "buy_trains"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Pass, BuyTrain>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    if (std::exchange(frame.locals.As<Locals>().begun, true)) return Progress::kWaiting;
    Remember(game).must_keep_tram &= ~Bit(frame.company);
    return CountTrams(game, frame.company) > 0 || IsAnyTramOnSale(game) ? Progress::kWaiting
                                                                        : Progress::kDone;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    for (const TrainId tram : game.data().trains.ids()) {
      const BuyTrain purchase{tram, kBank, BankPrice(game, tram)};
      if (!Check(game, frame.company, purchase)) sink.Add(purchase, purchase.price);
    }
    if (!MustBuy(game, frame)) sink.Add(Pass{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const CompanyId company = frame.company;
    const auto* purchase = std::get_if<BuyTrain>(&action.move);
    if (purchase != nullptr) {
      if (const Verdict refused = Check(game, company, *purchase)) return refused;
      PayWithDirectorsHelp(game, company, purchase->price, CashReason::kTrain);
      MoveTrain(game, purchase->train, kBank, company, purchase->price);
      TrainId& newest = game.edit().calendar.newest_train;
      newest = std::max(newest, purchase->train);
    } else if (MustBuy(game, frame)) {
      return Refusal{Rule::kMustBuyTrain};
    }
    frame.done = purchase == nullptr || !MightBuyMore(game, company);
    if (frame.done && frame.locals.As<Locals>().must_own_one)
      Remember(game).must_keep_tram |= Bit(company);
    return kAllowed;
  }

 private:
  static bool MustBuy(const View& game, const Frame& frame) {
    return frame.locals.As<Locals>().must_own_one && CountTrams(game, frame.company) == 0 &&
           IsAnyTramOnSale(game);
  }

  static Verdict Check(const View& game, CompanyId company, const BuyTrain& purchase) {
    if (purchase.trade_in) return Refusal{Rule::kTradeIn};
    if (purchase.from != kBank || !IsOnSale(game, purchase.train))
      return Refusal{Rule::kTrainUnavailable};
    const Money price = BankPrice(game, purchase.train);
    if (purchase.price != price) return Refusal{Rule::kTrainPrice, price, purchase.price};
    const int owned = CountTrams(game, company);
    if (owned >= game.phase().train_limit)
      return Refusal{Rule::kTrainLimit, game.phase().train_limit};
    return owned == 0 ? kAllowed : CheckAffordable(game.Cash(company), price);
  }

  // As on 18xx.games, it compares the treasury with the lowest price that a colour will ever have.
  static bool MightBuyMore(const View& game, CompanyId company) {
    if (CountTrams(game, company) >= game.phase().train_limit || !IsAnyTramOnSale(game))
      return false;
    for (const TrainId tram : game.data().trains.ids()) {
      if (game.state().new_trains[tram] > 0 &&
          game.data().trains[tram].round_prices.back() <= game.Cash(company))
        return true;
    }
    return false;
  }
};

class AssignTrams : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "assign_trains"; }
  MoveKinds kinds() const override { return MoveKinds::Of<AssignTrains>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    const auto lines = LinesOf(game, frame.company);
    const bool is_settled = config().must_fill_lines && lines.size() == 1 &&
                            HasTrain(game, lines[0]) && !HasTrain(game, frame.company);
    return lines.empty() || is_settled ? Progress::kDone : Progress::kWaiting;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    ListFrom(game, frame.company, 0, {}, Fleet(game, frame.company), sink);
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const auto& plan = std::get<AssignTrains>(action.move);
    const CompanyId company = frame.company;
    if (const Verdict refused = Check(game, company, plan)) return refused;
    for (const CompanyId line : LinesOf(game, company)) {
      for (const TrainId tram : game.data().trains.ids()) {
        if (game.company(line).trains[tram] > 0 && !plan.assignments.contains({line, tram}))
          MoveTrain(game, tram, line, company);
      }
    }
    for (const auto [line, tram] : plan.assignments) {
      if (!HasTrain(game, line)) MoveTrain(game, tram, company, line);
    }
    frame.done = true;
    return kAllowed;
  }

 private:
  Verdict Check(const View& game, CompanyId company, const AssignTrains& plan) const {
    TrainCounts spare = Fleet(game, company);
    CompanyId previous;
    for (const auto [line, tram] : plan.assignments) {
      if (game.company(line).parent != company || line <= std::exchange(previous, line))
        return Refusal{Rule::kAssignment};
      if (spare[tram]-- == 0) return Refusal{Rule::kTrainNotOwned};
    }
    const bool idles_a_line =
        plan.assignments.size() < LinesOf(game, company).size() && spare != TrainCounts{};
    return idles_a_line && config().must_fill_lines ? Refusal{Rule::kMustFillLines} : kAllowed;
  }

  // Each way to go on with a plan that has settled the first `settled` lines.
  void ListFrom(const View& game, CompanyId company, int settled, AssignTrains plan,
                TrainCounts spare, OfferSink& sink) const {
    const auto lines = LinesOf(game, company);
    if (settled == lines.size()) {
      if (!Check(game, company, plan)) sink.Add(plan);
      return;
    }
    for (const TrainId tram : game.data().trains.ids()) {
      if (spare[tram] == 0) continue;
      --spare[tram];
      plan.assignments.push_back({lines[settled], tram});
      ListFrom(game, company, settled + 1, plan, spare, sink);
      plan.assignments.pop_back();
      ++spare[tram];
    }
    ListFrom(game, company, settled + 1, plan, spare, sink);
  }
};

void BeginTramTurn(Context& game, const Config& config, const Frame& frame) {
  game.Raise(config.steps.buy_trams, frame.company).locals = frame.locals;
  game.Raise(config.steps.assign_trams, frame.company);
}

}  // namespace

int CountTrams(const View& game, CompanyId company) {
  const TrainCounts fleet = Fleet(game, company);
  return std::accumulate(fleet.values.begin(), fleet.values.end(), 0);
}

bool IsAnyTramOnSale(const View& game) {
  for (const TrainId tram : game.data().trains.ids()) {
    if (IsOnSale(game, tram)) return true;
  }
  return false;
}

void RetireUnsoldTrams(Context& game) {
  for (const TrainId tram : game.data().trains.ids()) {
    if (game.data().trains[tram].round_prices.size() >= game.state().calendar.round.set) continue;
    while (game.state().new_trains[tram] > 0) MoveTrain(game, tram, kBank, kBox);
  }
}

void RaiseTramTurn(Context& game, const Config& config, CompanyId company, bool must_own_one) {
  game.Raise(config.steps.tram_turn, company).locals.As<BuyTrams::Locals>() = {must_own_one};
}

void AddTramSteps(const Assembly& assembly) {
  Config::Steps& steps = assembly.config().steps;
  steps.buy_trams = assembly.rules().Add(BuyTrams());
  steps.assign_trams = assembly.Add<AssignTrams>();
  steps.tram_turn = assembly.AddRoutine("tram_turn", BeginTramTurn);
}

}  // namespace railhead::g1840
