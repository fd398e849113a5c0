#include <string>

#include "engine/mechanics/closing.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"
#include "engine/steps/presidency.h"
#include "engine/titles/g18mex/ndm_merger.h"

namespace railhead::g18mex {
namespace {

constexpr int kExchangeTokens = 2;

enum class Stage : std::uint8_t { kShares, kStations, kChoice, kClose };

struct Locals {
  CompanyId major;
  Stage stage;
};

void BuyOutShareholders(Context& game, CompanyId ndm, CompanyId major) {
  const Seat president = game.company(major).president;
  for (const Seat seat : game.data().seats()) {
    const Money value = game.company(major).HeldBy(seat).shares * game.Price(major);
    game.Pay(kBank, seat, DivideRoundingUp(value, 2), CashReason::kMerger);
  }
  MoveCertificates(game, ndm, kReserve, president ? Party(president) : kBank,
                   Certificates::Ordinary(1));
  RetireCertificates(game, major);
}

// NdM's home counts even before its station is there, or it would end up with two in that hex.
bool IsPresent(const View& game, CompanyId ndm, HexId hex) {
  return HasStationIn(game, ndm, hex) || HomeOf(game, ndm).hex == hex;
}

void Replace(Context& game, CompanyId ndm, CompanyId major, StopRef city) {
  if (HasStationAt(game, major, city)) RemoveStation(game, major, city);
  AddStation(game, ndm, city);
}

StationList Replaceable(const View& game, CompanyId ndm, CompanyId major) {
  StationList cities = StationsOf(game, major);
  cities.erase_if([&](StopRef city) { return IsPresent(game, ndm, city.hex); });
  return cities;
}

Stage ExchangeStations(Context& game, CompanyId ndm, CompanyId major, bool both_tokens_replace) {
  game.edit(ndm).tokens += kExchangeTokens;
  game.edit(ndm).tokens_left += kExchangeTokens;
  const StopRef home = HomeOf(game, major);
  const bool takes_home = !IsPresent(game, ndm, home.hex);
  if (takes_home) Replace(game, ndm, major, home);

  const StationList others = Replaceable(game, ndm, major);
  if (others.size() > (both_tokens_replace && !takes_home ? kExchangeTokens : 1)) {
    return Stage::kChoice;
  }
  for (const StopRef city : others) Replace(game, ndm, major, city);
  return Stage::kClose;
}

}  // namespace

void AbsorbMajor::Raise(Context& game, StepId step, CompanyId ndm, CompanyId major) {
  game.Raise(step, ndm).locals.As<Locals>().major = major;
}

Progress AbsorbMajor::Advance(Context& game, Frame& frame) const {
  const CompanyId ndm = frame.company;
  auto& [major, stage] = frame.locals.As<Locals>();
  switch (stage) {
    case Stage::kShares:
      BuyOutShareholders(game, ndm, major);
      SettlePresidency(game, rules_.choose_handover, ndm);
      stage = Stage::kStations;
      return Progress::kAgain;
    case Stage::kStations:
      game.Pay(major, ndm, game.Cash(major), CashReason::kMerger);
      MoveAllTrains(game, major, ndm);
      stage = ExchangeStations(game, ndm, major, rules_.both_tokens_replace);
      return Progress::kAgain;
    case Stage::kChoice:
      return Progress::kWaiting;
    case Stage::kClose:
      break;
  }
  CloseCompany(game, major, ndm);
  return Progress::kDone;
}

void AbsorbMajor::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (const StopRef city : Replaceable(game, frame.company, frame.locals.As<Locals>().major)) {
    sink.Add(Choose{std::string(game.data().hexes[city.hex].name)});
  }
}

Verdict AbsorbMajor::Apply(Context& game, Frame& frame, const Action& action) const {
  auto& [major, stage] = frame.locals.As<Locals>();
  for (const StopRef city : Replaceable(game, frame.company, major)) {
    if (game.data().hexes[city.hex].name != std::get<Choose>(action.move).option) continue;
    Replace(game, frame.company, major, city);
    stage = Stage::kClose;
    return kAllowed;
  }
  return Refusal{Rule::kNoSuchOption};
}

}  // namespace railhead::g18mex
