#include "engine/titles/g1861_1867/nationalisation.h"

#include <algorithm>

#include "engine/mechanics/closing.h"
#include "engine/mechanics/loans.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/share_trade.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"

namespace railhead::g1861_1867 {
namespace {

constexpr Money kStepBelowFloor = 5;
constexpr std::string_view kNationalise = "nationalise";

std::uint32_t& Undecided(Context& game) {
  return game.edit().title.As<Memory>().may_be_nationalised;
}

bool HoldsAssets(const Family& family) { return family.exports == Family::Exports::kNever; }

// Returns what the bank pays for a share.
Money MarkDown(Context& game, const Family& family, CompanyId company) {
  Money below_floor = 0;
  for (int step = 0; step <= game.company(company).loans * family.steps_per_unpaid_loan; ++step) {
    const Cell before = game.company(company).cell;
    MoveLeft(game, company);
    if (family.no_price_floor && game.company(company).cell == before)
      below_floor += kStepBelowFloor;
  }
  return std::max(0, game.Price(company) - below_floor);
}

void TakeStation(Context& game, const Family& family, StopRef city) {
  const CompanyId national = family.national;
  if (HasStationIn(game, national, city.hex)) return;
  const bool is_home = city.hex == HomeOf(game, national).hex;
  const int kept = (game.company(national).home_placed ? 0 : 1) +
                   (HasStationIn(game, national, family.gray_station_hex) ? 0 : 1);
  if (!is_home && city.hex != family.gray_station_hex && game.company(national).tokens_left <= kept)
    return;
  if (is_home) game.edit(national).home_placed = true;
  AddStation(game, national, city);
}

void TakeStations(Context& game, const Family& family, CompanyId company) {
  StationList cities = StationsOf(game, company);
  const auto rank = [&](StopRef city) {
    return std::pair(game.Revenue(game.StopAt(city)), game.data().hexes[city.hex].name);
  };
  std::stable_sort(cities.begin(), cities.end(),
                   [&](StopRef a, StopRef b) { return rank(a) > rank(b); });
  for (const StopRef city : cities) {
    RemoveStation(game, company, city);
    TakeStation(game, family, city);
  }
}

void NationalisePrivates(Context& game, const Family& family) {
  for (const PrivateId id : game.data().privates.ids()) {
    if (!railhead::IsInPlay(game, id) || game.Owner(id) == family.national) continue;
    game.Pay(kBank, game.Owner(id), game.data().privates[id].face_value,
             CashReason::kNationalisation);
    MovePrivate(game, id,
                HoldsAssets(family) || family.cn_keeps_income ? Party(family.national) : kBox);
  }
}

void NationaliseStranded(Context& game, const Family& family) {
  for (const CompanyId id : FloatedInOperatingOrder(game)) {
    const bool stranded = game.company(id).has_operated && !HasTrain(game, id);
    if (game.KindOf(id) == CompanyKind::kMinor && (stranded || PhaseNumber(game) == 8)) {
      Nationalise(game, family, id);
    } else if (game.KindOf(id) == CompanyKind::kMajor && stranded) {
      Undecided(game) |= Bit(id);
    }
  }
}

}  // namespace

void Nationalise(Context& game, const Family& family, CompanyId company) {
  RepayLoans(game, company);
  const Money price = MarkDown(game, family, company);
  for (const Seat seat : game.data().seats()) {
    game.Pay(kBank, seat, ValueOfShares(game, company, price, game.PercentHeld(seat, company), 0),
             CashReason::kNationalisation);
  }
  game.Pay(company, HoldsAssets(family) ? Party(family.national) : kBank, game.Cash(company),
           CashReason::kNationalisation);
  if (HoldsAssets(family)) HandOverAssets(game, company, family.national);
  TakeStations(game, family, company);
  CloseCompany(game, company, family.national);
}

bool StartPhase(Context& game, const Family& family, TrainId train) {
  if (!StartPhaseIfDue(game, train)) return false;
  const int phase = PhaseNumber(game);
  if (phase == 5) {
    for (const CompanyId id : game.data().companies.ids()) {
      if (IsUnfounded(game, id, CompanyKind::kMinor)) CloseCompany(game, id, {});
    }
  }
  if (phase == 6) NationalisePrivates(game, family);
  if (phase == 4 || phase == 6 || phase == 8) NationaliseStranded(game, family);
  return true;
}

Progress Aftermath::Advance(Context& game, Frame& /*frame*/) const {
  game.Raise(config().steps.nationalise);
  game.Raise(config().steps.discard_trains);
  return Progress::kDone;
}

Progress OfferNationalisation::Advance(Context& game, Frame& frame) const {
  if (Undecided(game) == 0) return Progress::kDone;
  for (const CompanyId id : FloatedInOperatingOrder(game)) {
    if ((Undecided(game) & Bit(id)) == 0) continue;
    frame.company = id;
    break;
  }
  return Progress::kWaiting;
}

void OfferNationalisation::ListOffers(const View& /*game*/, const Frame& /*frame*/,
                                      OfferSink& sink) const {
  sink.Add(Choose{std::string(kNationalise)});
  sink.Add(Pass{});
}

Verdict OfferNationalisation::Apply(Context& game, Frame& frame, const Action& action) const {
  Undecided(game) &= ~Bit(action.company);
  frame.company = {};  // or the frame would go with the company
  if (const auto* choice = std::get_if<Choose>(&action.move)) {
    if (choice->option != kNationalise) return Refusal{Rule::kNoSuchOption};
    Nationalise(game, config(), action.company);
  }
  return kAllowed;
}

Progress PlaceGrayStation::Advance(Context& game, Frame& /*frame*/) const {
  const HexId hex = config().gray_station_hex;
  if (game.FaceOn(hex).colour == Colour::kGray) TakeStation(game, config(), {hex, 0});
  return Progress::kDone;
}

}  // namespace railhead::g1861_1867
