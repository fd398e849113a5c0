#include "engine/titles/g1861_1867/calendar.h"

#include "engine/mechanics/closing.h"
#include "engine/mechanics/holdings.h"
#include "engine/mechanics/reach.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"
#include "engine/mechanics/worth.h"
#include "engine/titles/g1861_1867/founding.h"
#include "engine/titles/g1861_1867/nationalisation.h"

namespace railhead::g1861_1867 {
namespace {

constexpr int kRoundsInLastSet = 3;
constexpr int kRoundsAfterShortTrigger = 2;

enum class Stage : std::uint8_t { kSetUp, kOpeningOver, kRoundBegun, kRoundOver };

struct Locals {
  Stage stage;
  int rounds_in_set;
  int last_set;    // 0 until the 8-train ends the game
  int last_round;  // counted over the game; 0 until the short ending is triggered
};

bool IsBankBroken(const View& game, const Family& family) {
  const Ledger& ledger = game.state().ledger;
  return family.bank_breaks_below_zero ? ledger.bank_broken() : ledger.bank_emptied();
}

// Whatever an export has left to decide comes first in the new round. An operating round sees to
// that itself, after the privates have paid.
Stage Begin(Context& game, const Family& family, Round round) {
  BeginRound(game, round);
  if (round.kind != RoundKind::kOperating) game.Raise(family.steps.aftermath);
  return Stage::kRoundBegun;
}

void Play(Context& game, const Family& family) {
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.KindOf(id) == CompanyKind::kMajor && game.company(id).status == CompanyStatus::kClosed)
      ReopenCompany(game, id);
  }
  const RoundKind kind = game.state().calendar.round.kind;
  game.Raise(kind == RoundKind::kStock    ? family.steps.stock_round
             : kind == RoundKind::kMerger ? family.steps.merger_round
                                          : family.steps.operating_round);
}

Stage BeginSet(Context& game, const Family& family, Locals& locals, int set) {
  const bool is_long =
      set == locals.last_set || (family.broken_bank_lengthens_set && IsBankBroken(game, family));
  locals.rounds_in_set = is_long ? kRoundsInLastSet : game.phase().operating_rounds;
  return Begin(game, family, {RoundKind::kOperating, set, 1});
}

Stage BeginNext(Context& game, const Family& family, const Locals& locals) {
  const Round last = game.state().calendar.round;
  if (last.number >= locals.rounds_in_set)
    return Begin(game, family, {RoundKind::kStock, last.set + 1});
  return Begin(game, family, {RoundKind::kOperating, last.set, last.number + 1});
}

void ExportTrain(Context& game, const Family& family) {
  using enum Family::Exports;
  const bool is_due = family.exports == kEveryRound ||
                      (family.exports == kOnceASet && game.state().calendar.round.number == 2);
  if (!is_due || PhaseNumber(game) < 4 || PhaseNumber(game) > 7) return;
  if (family.no_export_after_last_round && IsBankBroken(game, family)) return;
  PlaceHome(game, family.national);
  const TrainId train = NextNewTrain(game);
  MoveTrain(game, train, kBank, kBox);
  StartPhase(game, family, train);
}

void NoteTrigger(const View& game, const Family& family, Locals& locals) {
  using enum Family::Ending;
  const Calendar& calendar = game.state().calendar;
  if (locals.last_set != 0 || locals.last_round != 0 || family.ending == kBankOnly) return;
  if (family.ending == kShort) {
    if (PhaseNumber(game) >= 6)
      locals.last_round = calendar.operating_rounds_ended + kRoundsAfterShortTrigger;
  } else if (PhaseNumber(game) == 8) {
    const bool ends_with_this_set = family.ending == kThisSetIfEarly && calendar.round.number == 1;
    locals.last_set = calendar.round.set + (ends_with_this_set ? 0 : 1);
    if (ends_with_this_set) locals.rounds_in_set = kRoundsInLastSet;
  }
}

// A train's ending overrides the bank's.
EndReason EndAfterThisRound(const View& game, const Family& family, const Locals& locals) {
  const Calendar& calendar = game.state().calendar;
  if (locals.last_set == 0 && locals.last_round == 0)
    return IsBankBroken(game, family) ? EndReason::kBankBroken : EndReason::kNone;
  const bool is_last =
      calendar.operating_rounds_ended == locals.last_round ||
      (calendar.round.set == locals.last_set && calendar.round.number == kRoundsInLastSet);
  return is_last ? EndReason::kFinalPhase : EndReason::kNone;
}

Stage AfterOperatingRound(Context& game, const Family& family, Locals& locals) {
  ++game.edit().calendar.operating_rounds_ended;
  ExportTrain(game, family);
  EndRound(game);
  NoteTrigger(game, family, locals);
  if (const EndReason end = EndAfterThisRound(game, family, locals); end != EndReason::kNone) {
    FinishGame(game, end);
    return Stage::kRoundOver;
  }
  if (PhaseNumber(game) < 3 || PhaseNumber(game) > 7) return BeginNext(game, family, locals);
  const Round last = game.state().calendar.round;
  return Begin(game, family, {RoundKind::kMerger, last.set, last.number});
}

bool NationalAdvancesPhases(const View& game, const Family& family) {
  constexpr int kHopelessLoans = 100;
  if (PhaseNumber(game) < 4 || PhaseNumber(game) > 7) return false;
  return family.exports != Family::Exports::kNever ||
         (HasRoute(game, family.national) && game.company(family.national).loans < kHopelessLoans);
}

// The rulebook has no end for a game in which no player can ever earn or start anything again.
bool IsStalemate(const View& game, const Family& family, const Locals& locals) {
  const bool end_will_come =
      locals.last_set != 0 || locals.last_round != 0 || NationalAdvancesPhases(game, family);
  if (end_will_come || IsBankBroken(game, family)) return false;
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.company(id).president) return false;
  }
  OfferSink any(MoveKinds::All(), nullptr);
  for (const Seat seat : game.data().seats()) {
    if (CertificateCount(game, seat) > 0) return false;
    ListFoundings(game, family, seat, any);
  }
  return !any.found();
}

Stage AfterRound(Context& game, const Family& family, Locals& locals) {
  const Round round = game.state().calendar.round;
  if (round.kind == RoundKind::kOperating) return AfterOperatingRound(game, family, locals);
  EndRound(game);
  if (round.kind == RoundKind::kStock && IsStalemate(game, family, locals)) {
    FinishGame(game, EndReason::kStalemate);
    return Stage::kRoundOver;
  }
  return round.kind == RoundKind::kStock ? BeginSet(game, family, locals, round.set)
                                         : BeginNext(game, family, locals);
}

}  // namespace

Progress GameCalendar::Advance(Context& game, Frame& frame) const {
  auto& locals = frame.locals.As<Locals>();
  switch (locals.stage) {
    case Stage::kSetUp:
      Float(game, config().national);
      if (config().national_starts_on_map) PlaceHome(game, config().national);
      BeginRound(game, {RoundKind::kAuction});
      game.Raise(config().steps.opening);
      locals.stage = Stage::kOpeningOver;
      break;
    case Stage::kOpeningOver:
      EndRound(game);
      locals.stage = config().starting_packages ? BeginSet(game, config(), locals, 1)
                                                : Begin(game, config(), {RoundKind::kStock, 1});
      break;
    case Stage::kRoundBegun:
      Play(game, config());
      locals.stage = Stage::kRoundOver;
      break;
    case Stage::kRoundOver:
      locals.stage = AfterRound(game, config(), locals);
      break;
  }
  return Progress::kAgain;
}

}  // namespace railhead::g1861_1867
