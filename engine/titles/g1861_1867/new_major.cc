#include "engine/titles/g1861_1867/new_major.h"

#include <algorithm>
#include <utility>

#include "engine/mechanics/closing.h"
#include "engine/mechanics/holdings.h"
#include "engine/mechanics/loans.h"
#include "engine/mechanics/market.h"
#include "engine/mechanics/privates.h"
#include "engine/mechanics/stations.h"
#include "engine/mechanics/trains.h"
#include "engine/titles/g1861_1867/merger_shares.h"

namespace railhead::g1861_1867 {
namespace {

constexpr Money kLowestMergerPrice = 100;
constexpr int kStationsKept = 2;
constexpr Certificates kOneShare = Certificates::Ordinary(1);

struct StationLocals {
  StopRef of_top_minor;
};

void Save(Context& game, const Minors& minors) {
  auto& saved = game.edit().title.As<Memory>().merged;
  saved.clear();
  if (minors.size() > game.data().players) return;
  for (const CompanyId id : minors) {
    std::uint8_t privates = 0;
    for (const PrivateId lot : game.data().privates.ids()) {
      if (game.Owner(lot) == id) privates |= 1U << lot.index();
    }
    saved.push_back({id, privates, game.Cash(id), StationsOf(game, id)[0], game.company(id)});
  }
}

void TakePresidentsCertificate(Context& game, CompanyId major, Seat seat, int shares_returned) {
  MoveCertificates(game, major, seat, kBank, Certificates::Ordinary(shares_returned));
  MoveCertificates(game, major, kBank, seat, Certificates::President());
  if (game.company(major).president == seat) return;
  game.edit(major).president = seat;
  game.Emit(PresidentChanged{major, seat});
}

bool HasPresident(const View& game, CompanyId major) {
  return game.company(major).HeldBy(kBank).president == 0;
}

// The minors come in price order.
void ExchangeShares(Context& game, const Family& family, const Minors& minors, CompanyId major) {
  const auto owner = [&](CompanyId minor) { return game.company(minor).president; };
  if (minors.size() == 1) {
    TakePresidentsCertificate(game, major, owner(minors[0]), 0);
    return;
  }
  for (const CompanyId minor : minors) {
    if (!HasPresident(game, major) && game.PercentHeld(owner(minor), major) > 0) {
      TakePresidentsCertificate(game, major, owner(minor), 1);
    } else {
      MoveCertificates(game, major, kBank, owner(minor), kOneShare);
      ClaimPresidency(game, major, owner(minor));
    }
  }
  if (family.president_first_to_two) return;
  const Seat earliest_of_largest =
      owner(*std::max_element(minors.begin(), minors.end(), [&](CompanyId a, CompanyId b) {
        return game.PercentHeld(owner(a), major) < game.PercentHeld(owner(b), major);
      }));
  if (earliest_of_largest != game.company(major).president)
    HandOver(game, {major, earliest_of_largest}, Certificates::Ordinary(2));
}

void Absorb(Context& game, CompanyId minor, CompanyId major) {
  const StopRef city = StationsOf(game, minor)[0];
  HandOverAssets(game, minor, major);
  SetLoans(game, major, game.company(major).loans + game.company(minor).loans);
  CloseCompany(game, minor, major);
  if (HasStationAt(game, major, city)) return;
  // It borrows a token for each station, until it has given up the surplus.
  ++game.edit(major).tokens;
  ++game.edit(major).tokens_left;
  AddStation(game, major, city);
}

// None once it may keep all that it has.
StationList Removable(const View& game, CompanyId major) {
  const StationList cities = StationsOf(game, major);
  const auto shares_hex = [&](StopRef city) {
    return std::count_if(cities.begin(), cities.end(),
                         [&](StopRef other) { return other.hex == city.hex; }) > 1;
  };
  int hexes = 0;
  HexId previous;
  for (const StopRef city : cities) hexes += std::exchange(previous, city.hex) == city.hex ? 0 : 1;
  StationList removable = cities;
  removable.erase_if([&](StopRef city) { return hexes <= kStationsKept && !shares_hex(city); });
  return removable;
}

std::string Label(const View& game, StopRef city) {
  return std::string(game.data().hexes[city.hex].name) + "/" + std::to_string(city.stop);
}

}  // namespace

Cell StartingCell(const View& game, const Minors& minors) {
  const auto [lowest, highest] =
      std::minmax_element(minors.begin(), minors.end(),
                          [&](CompanyId a, CompanyId b) { return game.Price(a) < game.Price(b); });
  const Money price = game.Price(*highest) + (minors.size() > 1 ? game.Price(*lowest) : 0);
  return RoundDownToCell(game.data().market, game.data().market.par_cells,
                         std::max(price, kLowestMergerPrice));
}

void ClaimPresidency(Context& game, CompanyId major, Seat seat) {
  if (!HasPresident(game, major)) {
    if (game.company(major).HeldBy(seat).shares == 2)
      TakePresidentsCertificate(game, major, seat, 2);
  } else if (game.PercentHeld(seat, major) >
             game.PercentHeld(game.company(major).president, major)) {
    HandOver(game, {major, seat}, Certificates::Ordinary(2));
  }
}

void FormMajor(Context& game, const Family& family, Minors minors, CompanyId major) {
  std::stable_sort(minors.begin(), minors.end(),
                   [&](CompanyId a, CompanyId b) { return OperatesBefore(game, a, b); });
  const Seat top_owner = game.company(minors[0]).president;
  const StopRef top_station = StationsOf(game, minors[0])[0];
  Save(game, minors);
  FoundCompany(game, major, top_owner, StartingCell(game, minors));
  game.edit(major).home_placed = true;
  ExchangeShares(game, family, minors, major);
  for (const CompanyId minor : minors) Absorb(game, minor, major);

  game.Raise(family.steps.remove_station, major).locals.As<StationLocals>() = {top_station};
  const Seat first_buyer = family.buying_from_top_minor ? top_owner : game.company(major).president;
  RaiseShareRound(game, family, major, first_buyer,
                  minors.size() == 1 ? Origin::kConversion : Origin::kMerger);
  game.Raise(family.steps.discard_trains);
}

void UndoMerger(Context& game, CompanyId major) {
  for (const StopRef city : StationsOf(game, major)) RemoveStation(game, major, city);
  for (const SavedMinor& minor : game.state().title.As<Memory>().merged) {
    game.Pay(major, minor.id, minor.cash, CashReason::kMerger);
    for (const TrainId train : game.data().trains.ids()) {
      for (int copy = 0; copy < minor.company.trains[train]; ++copy)
        MoveTrain(game, train, major, minor.id);
    }
    for (const PrivateId lot : game.data().privates.ids()) {
      if (((minor.privates >> lot.index()) & 1U) != 0) MovePrivate(game, lot, minor.id);
    }
    MoveCertificates(game, minor.id, kBox, minor.company.president, Certificates::President());
    SetLoans(game, minor.id, minor.company.loans);
    game.edit(minor.id) = minor.company;
    game.edit(minor.id).tokens_left = 1;
    AddStation(game, minor.id, minor.station);
  }
  CloseCompany(game, major, {});
  ReopenCompany(game, major);
  game.Emit(MergerUndone{major});
}

Progress RemoveSurplusStation::Advance(Context& game, Frame& frame) const {
  if (!Removable(game, frame.company).empty()) return Progress::kWaiting;
  const StationList cities = StationsOf(game, frame.company);
  Company& major = game.edit(frame.company);
  major.tokens =
      static_cast<std::uint8_t>(game.data().companies[frame.company].token_prices.size());
  major.tokens_priced = static_cast<std::uint8_t>(cities.size());
  major.tokens_left = major.tokens - major.tokens_priced;
  major.next_token_free = config().merger_free_station && cities.size() == 1 &&
                          cities[0] != frame.locals.As<StationLocals>().of_top_minor;
  return Progress::kDone;
}

void RemoveSurplusStation::ListOffers(const View& game, const Frame& frame, OfferSink& sink) const {
  for (const StopRef city : Removable(game, frame.company)) sink.Add(Choose{Label(game, city)});
}

Verdict RemoveSurplusStation::Apply(Context& game, Frame& frame, const Action& action) const {
  for (const StopRef city : Removable(game, frame.company)) {
    if (Label(game, city) != std::get<Choose>(action.move).option) continue;
    RemoveStation(game, frame.company, city);
    return kAllowed;
  }
  return Refusal{Rule::kNoSuchOption};
}

}  // namespace railhead::g1861_1867
