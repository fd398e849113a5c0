#include "engine/titles/g1861_1867/merger_shares.h"

#include <utility>

#include "engine/mechanics/share_trade.h"
#include "engine/titles/g1861_1867/new_major.h"

namespace railhead::g1861_1867 {
namespace {

struct Locals {
  CompanyId major;
  Origin origin;
  bool second_lap;
  Seat first;
  Seat last_to_pass;  // unless somebody has been asked since
  int asked;
};

Seat SeatAt(const View& game, const Locals& round, int place) {
  return Seat((round.first.index() + place) % game.data().players);
}

bool MayBuy(const View& game, const Locals& round, Seat seat) {
  return (round.second_lap || game.PercentHeld(seat, round.major) > 0) &&
         !CheckPurchase(game, seat, {round.major});
}

bool LacksPresident(const View& game, const Locals& round) {
  return game.company(round.major).HeldBy(kBank).president > 0;
}

bool MustBuy(const View& game, const Family& family, const Locals& round) {
  if (!family.merger_cannot_fail || !LacksPresident(game, round)) return false;
  for (int later = round.asked + 1; later < game.data().players; ++later) {
    if (MayBuy(game, round, SeatAt(game, round, later))) return false;
  }
  return true;
}

}  // namespace

void RaiseShareRound(Context& game, const Family& family, CompanyId major, Seat first,
                     Origin origin) {
  game.Raise(family.steps.merger_shares).locals.As<Locals>() = {
      .major = major, .origin = origin, .first = first};
}

Progress MergerShares::Advance(Context& game, Frame& frame) const {
  auto& round = frame.locals.As<Locals>();
  for (; round.asked < game.data().players; ++round.asked) {
    frame.seat = SeatAt(game, round, round.asked);
    if (!MayBuy(game, round, frame.seat)) continue;
    const bool has_just_passed = std::exchange(round.last_to_pass, {}) == frame.seat;
    if (!has_just_passed || !config().no_second_ask) return Progress::kWaiting;
  }
  if (round.second_lap) {
    Float(game, round.major);
    return Progress::kDone;
  }
  if (LacksPresident(game, round)) {
    UndoMerger(game, round.major);
    return Progress::kDone;
  }
  round.second_lap = true;
  round.first = game.company(round.major).president;
  round.asked = round.origin == Origin::kConversion ? 1 : 0;
  return Progress::kAgain;
}

void MergerShares::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  const auto& round = frame.locals.As<Locals>();
  sink.Add(BuyShares{round.major}, game.Price(round.major));
  if (!MustBuy(game, config(), round)) sink.Add(Pass{});
}

Verdict MergerShares::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& round = frame.locals.As<Locals>();
  const auto* purchase = std::get_if<BuyShares>(&action.move);
  if (purchase == nullptr) {
    if (MustBuy(game, config(), round)) return Refusal{Rule::kMergerNeedsPresident};
    round.last_to_pass = action.by;
    ++round.asked;
    return kAllowed;
  }
  if (*purchase != BuyShares{round.major}) return Refusal{Rule::kShareUnavailable};
  Purchase(game, action.by, *purchase);
  ClaimPresidency(game, round.major, action.by);
  if (round.second_lap) ++round.asked;
  return kAllowed;
}

}  // namespace railhead::g1861_1867
