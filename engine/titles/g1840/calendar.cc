#include "engine/titles/g1840/calendar.h"

#include "engine/mechanics/holdings.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/g1840/line_auction.h"
#include "engine/titles/g1840/opening.h"
#include "engine/titles/g1840/trams.h"

namespace railhead::g1840 {
namespace {

using enum RoundKind;

constexpr Round kSchedule[] = {
    {kAuction},    {kStock, 1},   {kCompany, 1}, {kLine, 1, 1}, {kLine, 1, 2}, {kCompany, 2},
    {kStock, 2},   {kLine, 2, 1}, {kLine, 2, 2}, {kCompany, 3}, {kStock, 3},   {kLine, 3, 1},
    {kLine, 3, 2}, {kCompany, 4}, {kStock, 4},   {kLine, 4, 1}, {kLine, 4, 2}, {kCompany, 5},
    {kStock, 5},   {kLine, 5, 1}, {kLine, 5, 2}, {kLine, 5, 3}, {kCompany, 6},
};

bool BeginsPhase(Round round) {
  return round.kind == kLine && round.number == 1 && (round.set == 2 || round.set >= 4);
}

CompanyList InOperatingOrder(const View& game, CompanyKind kind) {
  CompanyList companies = FloatedInOperatingOrder(game);
  companies.erase_if([&](CompanyId company) { return game.KindOf(company) != kind; });
  return companies;
}

void SetUp(Context& game, const Config& config) {
  const TitleData& data = game.data();
  for (const Seat seat : data.seats()) game.edit().calendar.playing_order.push_back(seat);
  for (const StadtbahnSpec& railway : config.stadtbahn) {
    const CompanyId company = data.FindCompany(railway.name);
    const Cell cell{static_cast<std::int8_t>(railway.market_row), 1};
    game.edit(company).par = data.market[cell].price;
    PlaceMarker(game, company, cell);
    game.Emit(CompanyFounded{company, game.Price(company)});
    Float(game, company);
    for (const Marker& marker : railway.markers)
      AddStation(game, company, {data.FindHex(marker.hex), marker.stop});
  }
  DrawLines(game, config);
}

class CompanyRound : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "company_round"; }

  Progress Advance(Context& game, Frame& frame) const override {
    auto& round = frame.locals.As<Locals>();
    switch (std::exchange(round.stage, static_cast<Stage>(static_cast<int>(round.stage) + 1))) {
      case Stage::kDividends:
        PayDividends(game);
        break;
      case Stage::kStadtbahn:
        RunStadtbahn(game);
        break;
      case Stage::kTrams:
        if (game.state().calendar.round == std::end(kSchedule)[-1]) return Progress::kDone;
        BuyTrams(game);
        break;
      case Stage::kAuctions:
        if (!AnyHasRoomForLine(game)) return Finish(game);
        game.edit().calendar.part = 2;
        game.Raise(config().steps.line_auction);
        break;
      case Stage::kLastTrams:
        for (const CompanyId company : Recall(game).order) {
          if ((Recall(game).won_a_line & Bit(company)) == 0 && HasSecondChance(game, company))
            RaiseTramTurn(game, config(), company, true);
        }
        break;
      case Stage::kNewLines:
        if (!config().lines_drawn_early) DrawLines(game, config());
        return Finish(game);
    }
    return Progress::kAgain;
  }

 private:
  enum class Stage : std::uint8_t {
    kDividends,
    kStadtbahn,
    kTrams,
    kAuctions,
    kLastTrams,
    kNewLines
  };
  struct Locals {
    Stage stage;
  };

  void PayDividends(Context& game) const {
    PayPrivateIncome(game);
    RetireUnsoldTrams(game);
    Remember(game).order.clear();
    for (const CompanyId company : InOperatingOrder(game, CompanyKind::kMajor)) {
      Remember(game).order.push_back(company);
      game.Raise(config().steps.dividend, company);
    }
  }

  // Nobody has a choice in it, so the first player is asked to state the run.
  void RunStadtbahn(Context& game) const {
    for (const CompanyId company : InOperatingOrder(game, CompanyKind::kMunicipal)) {
      game.Raise(config().steps.stadtbahn_run, company, game.state().calendar.priority);
      game.Raise(config().steps.stadtbahn_payout, company);
    }
  }

  bool HasSecondChance(const View& game, CompanyId company) const {
    return HasRoomForLine(game, company) || !config().full_companies_skip_cre;
  }

  void BuyTrams(Context& game) const {
    game.edit().calendar.part = 1;
    for (const CompanyId company : Recall(game).order) {
      const bool is_last_chance = !AnyHasRoomForLine(game) || !HasSecondChance(game, company);
      RaiseTramTurn(game, config(), company, is_last_chance || config().tram_forced_in_crd);
    }
  }

  static Progress Finish(Context& game) {
    Remember(game).won_a_line = 0;
    Remember(game).must_keep_tram = 0;
    return Progress::kDone;
  }
};

class LineRound : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "line_round"; }

  Progress Advance(Context& game, Frame& frame) const override {
    auto& [last, turns] = frame.locals.As<Locals>();
    for (const CompanyId id : game.data().companies.ids()) {
      if (turns == 0) game.edit(id).turn_in_round = 0;
      game.edit(id).due_to_operate = game.company(id).parent && id > last;
    }
    for (const CompanyId line : game.data().companies.ids()) {
      if (!std::exchange(game.edit(line).due_to_operate, false)) continue;
      last = line;
      game.edit(line).turn_in_round = ++turns;
      game.Raise(config().steps.line_turn, line);
      return Progress::kAgain;
    }
    ++game.edit().calendar.operating_rounds_ended;
    return Progress::kDone;
  }

 private:
  struct Locals {
    CompanyId last;
    std::uint8_t turns;
  };
};

class Schedule : public TitleStep {
 public:
  using TitleStep::TitleStep;
  std::string_view name() const override { return "calendar"; }

  Progress Advance(Context& game, Frame& frame) const override {
    auto& rounds_begun = frame.locals.As<std::uint8_t>();
    if (rounds_begun == 0) {
      SetUp(game, config());
    } else {
      EndRound(game);
    }
    if (rounds_begun == std::size(kSchedule)) {
      FinishGame(game, EndReason::kLastRound);
    } else {
      Begin(game, kSchedule[rounds_begun++]);
    }
    return Progress::kAgain;
  }

 private:
  void Begin(Context& game, Round round) const {
    const Config::Steps& steps = config().steps;
    BeginRound(game, round);
    if (BeginsPhase(round)) {
      PhaseId& phase = game.edit().calendar.phase;
      phase = PhaseId(phase.index() + 1);
      game.Emit(PhaseBegan{phase});
    }
    if (round.kind == kAuction) {
      game.Raise(steps.private_auction);
      game.Raise(steps.choose_order);
    } else if (round.kind == kStock) {
      if (round.set == 1) HandOutCompanies(game);
      game.Raise(steps.stock_round);
      game.Raise(steps.reorder);
    } else {
      game.Raise(round.kind == kCompany ? steps.company_round : steps.line_round);
    }
  }

  void HandOutCompanies(Context& game) const {
    for (const Seat seat : game.state().calendar.playing_order) {
      if (config().voucher_as_cash) game.Pay(kBank, seat, kVoucher, CashReason::kVoucher);
      game.Raise(config().steps.found_company, {}, seat);
    }
  }
};

void Reorder(Context& game, const Config& /*config*/, const Frame& /*frame*/) {
  SetPlayingOrder(game, SeatsByCash(game, true));
}

}  // namespace

StepId AddCalendar(const Assembly& assembly) {
  Config::Steps& steps = assembly.config().steps;
  steps.reorder = assembly.AddRoutine("reorder", Reorder);
  steps.company_round = assembly.Add<CompanyRound>();
  steps.line_round = assembly.Add<LineRound>();
  return assembly.Add<Schedule>();
}

}  // namespace railhead::g1840
