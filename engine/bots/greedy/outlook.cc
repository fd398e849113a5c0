#include "engine/bots/greedy/outlook.h"

#include <algorithm>
#include <numeric>

#include "engine/mechanics/trains.h"

namespace railhead::greedy {
namespace {

constexpr double kForever = 100;
constexpr double kTrainsSoldInARound = 2.2;
constexpr double kLateTrainsSoldInARound = 1.5;
constexpr double kRoundsInLastPhase = 3;
constexpr double kSoon = 2;

// How many more the bank must sell before the phase begins.
int TrainsUntil(const View& game, PhaseId phase) {
  const TitleData& data = game.data();
  const PhaseData& goal = data.phases[phase];
  if (game.HasReached(phase) || !goal.train_id) return 0;
  int trains =
      goal.nth - (data.trains[goal.train_id].copies - game.state().new_trains[goal.train_id]);
  for (const TrainId train : data.trains.ids()) {
    if (train < goal.train_id && data.trains[train].price > 0)
      trains += game.state().new_trains[train];
  }
  return std::max(trains, 0);
}

double ScheduledRoundsLeft(const View& game) {
  const TitleData& data = game.data();
  int sets = 0;
  for (const TrainData& train : data.trains) sets = std::max(sets, train.round_prices.size());
  const Round round = game.state().calendar.round;
  const int in_last_set = data.phases[PhaseId(data.phases.size() - 1)].operating_rounds;
  if (round.set > sets) return 0;
  return (sets - round.set) * data.phases[PhaseId(0)].operating_rounds + in_last_set -
         std::max(round.number - 1, 0);
}

// A minor that came with a private buys none.
bool IsSavingForTrain(const View& game, CompanyId company) {
  return game.data().companies[company].certificates != Certificates{} &&
         (NeedsTrainSoon(game, company) || RoomForTrains(game, company) > 0) &&
         game.Cash(company) < NextTrainPrice(game);
}

}  // namespace

bool HasLines(const TitleData& data) {
  return std::ranges::any_of(data.companies, [](const CompanyData& company) {
    return company.kind == CompanyKind::kLine;
  });
}

CompanyList LinesOf(const View& game, CompanyId company) {
  CompanyList lines;
  for (const CompanyId id : game.data().companies.ids()) {
    if (game.company(id).parent == company) lines.push_back(id);
  }
  return lines;
}

double RoundsLeft(const View& game) {
  const TitleData& data = game.data();
  if (HasLines(data)) return ScheduledRoundsLeft(game);
  const PhaseId last(data.phases.size() - 1);
  // Where the last trains never run out, the first of them is taken to bring on the end.
  const TrainId last_train = data.phases[last].train_id;
  const bool ends_with_phase = last_train && data.trains[last_train].copies == kUnlimitedCopies;
  if (ends_with_phase && game.HasReached(last))
    return std::max(1.0, kRoundsInLastPhase - std::max(game.state().calendar.round.number - 1, 0));
  const double by_trains = (ends_with_phase ? kRoundsInLastPhase : 2 * kRoundsInLastPhase) +
                           TrainsUntil(game, last) / kLateTrainsSoldInARound;
  if (data.bank == 0) return by_trains;
  Money paid_out = 1;
  for (const CompanyId id : data.companies.ids()) {
    if (game.company(id).status == CompanyStatus::kFloated)
      paid_out += game.company(id).last_revenue;
  }
  return std::min(by_trains, 2 + std::max(game.Cash(kBank), 0) / static_cast<double>(paid_out));
}

double LifeOf(const View& game, TrainId train) {
  const TrainData& data = game.data().trains[train];
  const PhaseId end = data.rust_phase ? data.rust_phase : data.obsolete_phase;
  return end ? TrainsUntil(game, end) / kTrainsSoldInARound : kForever;
}

double FleetLife(const View& game, CompanyId company) {
  double life = 0;
  for (const TrainId train : game.data().trains.ids()) {
    if (game.company(company).trains[train] > 0) life = std::max(life, LifeOf(game, train));
  }
  return life;
}

bool NeedsTrainSoon(const View& game, CompanyId company) {
  return FleetLife(game, company) <= kSoon;
}

int CountOf(const TrainCounts& trains) {
  return std::accumulate(trains.values.begin(), trains.values.end(), 0);
}

TrainId NextTrain(const View& game) {
  if (const TrainId next = NextNewTrain(game)) return next;
  // With the bank sold out, any type serves to judge track by.
  for (const TrainId train : game.data().trains.ids()) {
    if (game.data().trains[train].price > 0 && LifeOf(game, train) > 0) return train;
  }
  return {};
}

Money NextTrainPrice(const View& game) {
  const TrainId next = NextNewTrain(game);
  return next ? BankPrice(game, next) : 0;
}

Money LikelyTrainPrice(const View& game, int trains_ahead) {
  Money price = 0;
  for (const TrainId train : game.data().trains.ids()) {
    const TrainData& data = game.data().trains[train];
    if (data.price == 0 || data.sale_phase || game.state().new_trains[train] == 0) continue;
    price = data.price;
    trains_ahead -= game.state().new_trains[train];
    if (trains_ahead < 0) break;
  }
  return price;
}

Money ReplacementPrice(const View& game, CompanyId company) {
  const double life = FleetLife(game, company);
  return LikelyTrainPrice(game, life < kForever ? static_cast<int>(life * kTrainsSoldInARound) : 0);
}

Money Liability(const View& game, Seat seat) {
  Money liability = 0;
  for (const CompanyId id : game.data().companies.ids()) {
    const Company& company = game.company(id);
    // A company that borrows is never its president's burden.
    if (company.president != seat || company.status != CompanyStatus::kFloated ||
        game.KindOf(id) != CompanyKind::kMajor || game.data().companies[id].loan_limit > 0 ||
        HasLines(game.data()))
      continue;
    const double runs = std::min(FleetLife(game, id), kSoon);
    liability += std::max(0, Shortfall(game, id) - static_cast<Money>(runs * company.last_revenue));
  }
  return liability;
}

TrainCounts PlannedFleet(const View& game, CompanyId company) {
  const bool is_line = game.KindOf(company) == CompanyKind::kLine;
  TrainCounts fleet = game.company(company).trains;
  const bool will_buy = !HasTrain(game, company) || (!is_line && RoomForTrains(game, company) > 0 &&
                                                     game.Cash(company) >= NextTrainPrice(game));
  if (const TrainId next = NextTrain(game); next && will_buy) ++fleet[next];
  return fleet;
}

Money Credit(const View& game, CompanyId company) {
  const LoanRules& loans = game.data().loan_rules;
  const int room = game.data().companies[company].loan_limit - game.company(company).loans;
  return std::max(room, 0) * (loans.face_value - loans.interest);
}

Money Shortfall(const View& game, CompanyId company) {
  if (!NeedsTrainSoon(game, company)) return 0;
  return std::max(0, ReplacementPrice(game, company) - game.Cash(company) - Credit(game, company));
}

double CostOfCash(const View& game, CompanyId company) {
  const double repaid = 1 / (1 + 1.5 * std::min(RoundsLeft(game), 6.0));
  if (game.KindOf(company) == CompanyKind::kLine) return repaid;
  // Cash that could go into trains must do better than come back.
  const double usual = 2 * repaid;
  if (!IsSavingForTrain(game, company)) return usual;
  // A minor cannot sell shares, and with its one station has little use for more track.
  return usual * (game.KindOf(company) == CompanyKind::kMinor ? 7 : 1.5);
}

}  // namespace railhead::greedy
