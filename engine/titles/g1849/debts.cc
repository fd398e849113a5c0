#include "engine/titles/g1849/debts.h"

#include "engine/mechanics/cash.h"
#include "engine/mechanics/loans.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/worth.h"
#include "engine/model/choices.h"
#include "engine/steps/emergency_funds.h"
#include "engine/steps/player_turns.h"
#include "engine/steps/presidency.h"
#include "engine/titles/g1849/closing.h"
#include "engine/titles/g1849/sales.h"

namespace railhead::g1849 {
namespace {

class RaiseDebt : public TitleStep {
 public:
  struct Locals {
    Money owed;
    bool begun;
    std::uint32_t closed_to_sales;
  };

  using TitleStep::TitleStep;
  std::string_view name() const override { return "raise_debt"; }
  MoveKinds kinds() const override {
    return MoveKinds::Of<SellShares, Choose, DeclareBankruptcy>();
  }

  Progress Advance(Context& game, Frame& frame) const override {
    if (game.state().players[frame.seat].bankrupt) return Progress::kDone;
    if (!std::exchange(frame.locals.As<Locals>().begun, true))
      NoteMarketOrder(game, config().sale_stack_order_lingers);
    return Progress::kWaiting;
  }

  void ListOffers(const View& game, const Frame& frame, OfferSink& sink) const override {
    const Emergency emergency = FindEmergency(game, frame);
    if (emergency.shortfall <= 0) {
      sink.Add(Choose{std::string(choices::kPayDebt)}, frame.locals.As<Locals>().owed);
      return;
    }
    ListForcedSales(game, emergency, sink);
    if (sink.Wants<DeclareBankruptcy>() && !CheckBankruptcy(game, emergency))
      sink.Add(DeclareBankruptcy{});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    auto& debt = frame.locals.As<Locals>();
    const Emergency emergency = FindEmergency(game, frame);
    if (const auto* sale = std::get_if<SellShares>(&action.move)) {
      if (const Verdict refused = CheckForcedSale(game, emergency, *sale)) return refused;
      if (!config().sales_in_several_lots) debt.closed_to_sales |= Bit(sale->company);
      game.edit().players[frame.seat].sold_this_round |= Bit(sale->company);
      SellAndSettle(game, {config().steps.choose_handover, config().steps.after_sale}, frame.seat,
                    *sale);
      return kAllowed;
    }
    frame.done = true;
    if (const auto* choice = std::get_if<Choose>(&action.move)) {
      if (choice->option != choices::kPayDebt) return Refusal{Rule::kNoSuchOption};
      if (const Verdict refused = CheckAffordable(game.Cash(frame.seat), debt.owed)) return refused;
      game.Pay(frame.seat, kBank, debt.owed,
               frame.company ? CashReason::kInterest : CashReason::kLoan);
      if (frame.company) game.edit(frame.company).debt = 0;
      return kAllowed;
    }
    if (const Verdict refused = CheckBankruptcy(game, emergency)) return refused;
    game.Raise(config().steps.bankruptcy, {}, frame.seat).locals.As<Emergency>() = emergency;
    return kAllowed;
  }

 private:
  static CompanyId OperatingCorporation(const View& game) {
    for (const Frame& frame : game.state().frames) {
      if (frame.company) return frame.company;
    }
    return {};
  }

  Emergency FindEmergency(const View& game, const Frame& frame) const {
    const auto& debt = frame.locals.As<Locals>();
    return {.president = frame.seat,
            .company = OperatingCorporation(game),
            .shortfall = debt.owed - game.Cash(frame.seat),
            .one_sale_per_company = !config().sales_in_several_lots,
            .closed_to_sales = debt.closed_to_sales,
            .is_own_debt = static_cast<bool>(frame.company)};
  }
};

void GoBankrupt(Context& game, const Config& config, const Frame& frame) {
  const auto& emergency = frame.locals.As<Emergency>();
  for (const CompanyId company : FloatedInOperatingOrder(game)) {
    Emergency one = emergency;
    one.closed_to_sales |= ~Bit(company);
    if (const std::optional<SellShares> sale = LargestSale(game, one)) {
      game.edit().players[frame.seat].sold_this_round |= Bit(company);
      SellAndSettle(game, {config.steps.choose_handover}, frame.seat, *sale);
    }
  }
  game.Pay(frame.seat, kBank, game.Cash(frame.seat), CashReason::kBankruptcy);
  // What it still owes lapses.
  if (emergency.is_own_debt) Close(game, config, emergency.company);
  game.Raise(config.steps.close_fallen);
  game.Raise(config.steps.choose_loan, {}, frame.seat);
}

class ChooseLoan : public Step {
 public:
  std::string_view name() const override { return "choose_loan"; }
  MoveKinds kinds() const override { return MoveKinds::Of<Choose>(); }

  Progress Advance(Context& game, Frame& frame) const override {
    // A second bankruptcy, within the first, may have settled the matter.
    if (game.state().players[frame.seat].bankrupt || game.Cash(frame.seat) > 0)
      return Progress::kDone;
    for (const CompanyId company : game.data().companies.ids()) {
      if (game.PercentHeld(frame.seat, company) > 0) return Progress::kDone;
    }
    return Progress::kWaiting;
  }

  void ListOffers(const View& game, const Frame& /*frame*/, OfferSink& sink) const override {
    sink.Add(Choose{std::string(choices::kTakeLoan)}, -game.data().loan_rules.player_loan);
    sink.Add(Choose{std::string(choices::kLeaveGame)});
  }

  Verdict Apply(Context& game, Frame& frame, const Action& action) const override {
    const std::string& option = std::get<Choose>(action.move).option;
    if (option == choices::kTakeLoan) {
      LendToPlayer(game, frame.seat, 1);
    } else if (option == choices::kLeaveGame) {
      Leave(game, frame.seat);
    } else {
      return Refusal{Rule::kNoSuchOption};
    }
    frame.done = true;
    return kAllowed;
  }

 private:
  static void Leave(Context& game, Seat seat) {
    game.edit().players[seat].bankrupt = true;
    game.Emit(PlayerLeft{seat});
    for (const PrivateId id : game.data().privates.ids()) {
      if (game.Owner(id) == seat && !game.data().score_rules.privates_count) ClosePrivate(game, id);
    }
    if (PlayersInGame(game) > 1) return;
    EndRound(game);
    FinishGame(game, EndReason::kBankruptcy);
  }
};

}  // namespace

void Demand(Context& game, const Config& config, Seat president, CompanyId company, Money amount) {
  if (company) game.edit(company).debt = amount;
  game.Raise(config.steps.raise_debt, company, president).locals.As<RaiseDebt::Locals>() = {amount};
}

void AddDebtSteps(const Assembly& assembly) {
  Config::Steps& steps = assembly.config().steps;
  steps.raise_debt = assembly.Add<RaiseDebt>();
  steps.bankruptcy = assembly.AddRoutine("bankruptcy", GoBankrupt);
  steps.choose_loan = assembly.rules().Add(ChooseLoan());
}

}  // namespace railhead::g1849
