#include "engine/mechanics/trains.h"

#include <algorithm>
#include <numeric>

namespace railhead {
namespace {

template <typename StateType>
auto& CountsIn(StateType& state, Party holder) {
  if (holder.company()) return state.companies[holder.company()].trains;
  if (holder == kBank) return state.new_trains;
  assert(holder == kPool || holder == kBox);
  return holder == kPool ? state.pool_trains : state.boxed_trains;
}

void MoveEveryCopy(Context& game, TrainId train, Party from, Party to) {
  while (TrainsOf(game, from)[train] > 0) MoveTrain(game, train, from, to);
}

bool SellsTrains(const View& game, Party seller) {
  if (!seller.company()) return seller == kBank || seller == kPool;
  return game.KindOf(seller.company()) != CompanyKind::kNational;
}

bool IsOnSaleNew(const View& game, TrainId train, TrainId next) {
  return train == next || (game.HasReached(game.data().trains[train].sale_phase) &&
                           game.state().new_trains[train] > 0);
}

}  // namespace

const TrainCounts& TrainsOf(const View& game, Party holder) {
  return CountsIn(game.state(), holder);
}

void MoveTrain(Context& game, TrainId train, Party from, Party to, Money price) {
  assert(TrainsOf(game, from)[train] > 0);
  --CountsIn(game.edit(), from)[train];
  ++CountsIn(game.edit(), to)[train];
  game.Emit(TrainMoved{train, from, to, price});
}

void MoveAllTrains(Context& game, Party from, Party to) {
  for (const TrainId train : game.data().trains.ids()) MoveEveryCopy(game, train, from, to);
}

bool IsObsolete(const View& game, TrainId train) {
  return game.HasReached(game.data().trains[train].obsolete_phase);
}

bool HasTrain(const View& game, CompanyId company) {
  return game.company(company).trains != TrainCounts{};
}

int TrainLimit(const View& game, CompanyId company) {
  if (game.KindOf(company) == CompanyKind::kNational) return kUnlimitedCopies;
  if (game.KindOf(company) == CompanyKind::kMinor) return game.phase().minor_train_limit;
  return game.phase().train_limit + game.data().companies[company].extra_trains;
}

int RoomForTrains(const View& game, CompanyId company) {
  int room = TrainLimit(game, company);
  const auto& counts = game.company(company).trains.values;
  if (game.data().obsolete_trains_count)
    return room - std::accumulate(counts.begin(), counts.end(), 0);
  for (const TrainId train : game.data().trains.ids()) {
    if (counts[train.index()] > 0 && !IsObsolete(game, train)) room -= counts[train.index()];
  }
  return room;
}

TrainId NextNewTrain(const View& game) {
  for (const TrainId train : game.data().trains.ids()) {
    const TrainData& data = game.data().trains[train];
    if (game.state().new_trains[train] > 0 && data.price > 0 && !data.sale_phase) return train;
  }
  return {};
}

Money BankPrice(const View& game, TrainId train) {
  const TrainData& data = game.data().trains[train];
  if (data.round_prices.empty()) return data.price;
  const int round = std::max(game.state().calendar.round.set, 1) - 1;
  return round < data.round_prices.size() ? data.round_prices[round] : 0;
}

bool MayOwn(const View& game, CompanyId company, TrainId train) {
  return !game.data().trains[train].needs_permit || game.company(company).has_permit;
}

Money RunAdjustment(const View& game, TrainId train) {
  const auto& adjustments = game.data().trains[train].adjustments;
  const int newest = game.state().calendar.newest_train.index();
  return newest >= 0 && newest < adjustments.size() ? adjustments[newest] : 0;
}

std::optional<Money> CheapestBankPrice(const View& game, CompanyId buyer) {
  std::optional<Money> cheapest;
  const TrainId next = NextNewTrain(game);
  for (const TrainId train : game.data().trains.ids()) {
    if (!IsOnSaleNew(game, train, next) && game.state().pool_trains[train] == 0) continue;
    if (buyer && !MayOwn(game, buyer, train)) continue;
    const Money price = game.data().trains[train].price;
    cheapest = std::min(price, cheapest.value_or(price));
  }
  return cheapest;
}

bool HasFixedPrice(const View& game, CompanyId buyer, Party seller) {
  const auto& companies = game.data().companies;
  return !seller.company() || companies[buyer].trades_trains_at_face_value ||
         companies[seller.company()].trades_trains_at_face_value;
}

Verdict CheckTrainOnSale(const View& game, CompanyId buyer, const BuyTrain& purchase) {
  if (!SellsTrains(game, purchase.from) || purchase.from == buyer ||
      TrainsOf(game, purchase.from)[purchase.train] == 0 ||
      game.data().trains[purchase.train].price == 0 ||
      (purchase.from == kBank && !IsOnSaleNew(game, purchase.train, NextNewTrain(game)))) {
    return Refusal{Rule::kTrainUnavailable};
  }
  if (IsObsolete(game, purchase.train)) return Refusal{Rule::kTrainObsolete};
  const Money face_value = game.data().trains[purchase.train].price;
  if (HasFixedPrice(game, buyer, purchase.from) && purchase.price != face_value) {
    return Refusal{Rule::kTrainPrice, face_value, purchase.price};
  }
  if (purchase.price < 1) return Refusal{Rule::kTrainPriceTooLow, 1, purchase.price};
  return kAllowed;
}

bool StartPhaseIfDue(Context& game, TrainId sold) {
  const TitleData& data = game.data();
  const PhaseId next(game.state().calendar.phase.index() + 1);
  if (!data.phases.Contains(next) || data.phases[next].train_id != sold) return false;
  if (data.trains[sold].copies - game.state().new_trains[sold] != data.phases[next].nth) {
    return false;
  }
  game.edit().calendar.phase = next;
  game.Emit(PhaseBegan{next});
  for (const TrainId train : data.trains.ids()) {
    if (data.trains[train].rust_phase != next) continue;
    for (const CompanyId company : data.companies.ids()) MoveEveryCopy(game, train, company, kBox);
    MoveEveryCopy(game, train, kPool, kBox);
  }
  RetireObsoleteTrains(game, kPool);
  return true;
}

void RetireObsoleteTrains(Context& game, Party holder) {
  for (const TrainId train : game.data().trains.ids()) {
    if (IsObsolete(game, train)) MoveEveryCopy(game, train, holder, kBox);
  }
}

}  // namespace railhead
