#include "engine/routing/appraiser.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

#include "engine/routing/odd_sets.h"
#include "engine/routing/size_limits.h"

namespace railhead::routing {
namespace {

constexpr double kLeastGain = 0.01;
// These were tuned on the hard boards, and change only the time taken.
constexpr double kWeightOfBestPrices = 0.35;
constexpr int kSetRoundsAtRoot = 10;
constexpr int kSetRounds = 5;
constexpr int kSetsPerRound = 12;
constexpr int kUnitsOfLossKept = 2;

Money CommonUnit(const RouteProblem& problem) {
  Money unit = 0;
  for (const RouteProblem::Train& train : problem.trains) {
    for (const Money value : train.stop_value) unit = std::gcd(unit, value);
    for (const RouteProblem::Bonus& bonus : train.bonuses) unit = std::gcd(unit, bonus.value);
  }
  return std::max(unit, 1);
}

// Whatever the programme says, the result is a price that keeps the bound true.
Worth ToPrice(double money) {
  return money > 0 ? std::llround(std::min<double>(money * ToWorth(1), kPriceless)) : 0;
}

}  // namespace

Appraiser::Appraiser(const Puzzle& puzzle, StopSignal& stop)
    : puzzle_(puzzle),
      bits_(puzzle.board.track_bit_count()),
      unit_(CommonUnit(puzzle.problem)),
      stop_(stop),
      tolls_{std::vector<Worth>(puzzle.problem.links.size()),
             std::vector<std::uint64_t>(puzzle.problem.links.size())} {
  for (int fleet = 0; fleet < std::ssize(puzzle.fleets); ++fleet) {
    finders_.emplace_back(puzzle, fleet, stop, routes_);
  }
}

Appraisal Appraiser::Appraise(const Branch& branch, Money revenue_to_beat) {
  Begin(branch, revenue_to_beat);
  if (puzzle_.problem.trains.size() > 1) {
    GenerateColumns();
    const int rounds = branch.depth == 0 ? kSetRoundsAtRoot : kSetRounds;
    for (int round = 0; round < rounds && !Settled() && AddOddSets(); ++round) GenerateColumns();
  }
  ReadShares();
  if (!Settled())
    result_.dispute = FindDispute(*branch_, shares_, std::span(best_prices_).first(bits_));
  if (!Settled() && !result_.dispute) result_.dispute = FindDisputeWithoutPrices();
  if (result_.dispute) result_.legacy = MakeLegacy();
  return std::move(result_);
}

void Appraiser::Begin(const Branch& branch, Money revenue_to_beat) {
  branch_ = &branch;
  revenue_to_beat_ = revenue_to_beat;
  result_ = {.bound = branch.bound};
  routes_ = branch.legacy->routes;
  best_prices_ = prices_ = branch.legacy->prices;
  best_bound_ = ToWorth(branch.bound + unit_);
  odd_sets_ = branch.legacy->odd_sets;
  StateProgram();
}

bool Appraiser::AddOddSets() {
  ReadShares();
  const std::vector<OddSet> more = FindOverusedSets(shares_, bits_, kSetsPerRound);
  if (more.empty()) return false;
  DropUnpricedSets();
  for (const OddSet& set : more) {
    if (odd_sets_.size() < kMostZones) odd_sets_.push_back(set);
  }
  best_prices_.resize(bits_ + odd_sets_.size());
  prices_ = best_prices_;
  StateProgram();
  return true;
}

void Appraiser::DropUnpricedSets() {
  int kept = 0;
  for (int set = 0; set < std::ssize(odd_sets_); ++set) {
    const bool priced = ToPrice(program_.PriceOf(bits_ + set)) > 0 ||
                        best_prices_[bits_ + set] >= ToWorth(unit_) / 20;
    if (!priced) continue;
    std::swap(odd_sets_[kept], odd_sets_[set]);
    best_prices_[bits_ + kept++] = best_prices_[bits_ + set];
  }
  odd_sets_.resize(kept);
  best_prices_.resize(bits_ + kept);
}

// Its rows are the bits of track, the odd sets and the squads.
void Appraiser::StateProgram() {
  std::vector<int> capacities(bits_, 1);
  sets_of_bit_.assign(bits_, 0);
  for (int set = 0; set < std::ssize(odd_sets_); ++set) {
    capacities.push_back(static_cast<int>(odd_sets_[set].size() / 2));
    for (const int bit : odd_sets_[set]) sets_of_bit_[bit] |= std::uint64_t{1} << set;
  }
  for (const Branch::Squad& squad : branch_->squads) capacities.push_back(squad.trains);
  program_.Reset(capacities);
  routes_listed_ = 0;
  columns_.clear();
  shares_.clear();
  ListColumns();
}

void Appraiser::GenerateColumns() {
  // The programme's prices swing wildly, so they are blended with the best so far. That stops for
  // a round if it finds no route of use.
  for (bool blend = true;;) {
    program_.Solve(stop_);
    ReadShares();
    TryPlan();
    // No prices can bring the bound below what the programme earns.
    if (Settled() || program_.total() > result_.bound - kLeastGain) return;

    const int first_new = static_cast<int>(columns_.size());
    BlendPrices(blend ? kWeightOfBestPrices : 0);
    FindRoutes();
    const bool useful = HasUsefulColumn(first_new);
    if (Settled() || (!useful && !blend)) return;
    blend = useful;
  }
}

bool Appraiser::HasUsefulColumn(int first) const {
  for (int column = first; column < std::ssize(columns_); ++column) {
    if (program_.Gain(column) > kLeastGain) return true;
  }
  return false;
}

// Offers each new route to the squads that may run it.
void Appraiser::ListColumns() {
  for (; routes_listed_ < routes_.size(); ++routes_listed_) {
    const RoutePool::Route route = routes_[routes_listed_];
    for (int index = 0; index < std::ssize(branch_->squads); ++index) {
      const Branch::Squad& squad = branch_->squads[index];
      if (squad.fleet != route.fleet || route.UsesAny(squad.barred)) continue;
      columns_.push_back({routes_listed_, index});
      rows_.assign(route.bits.begin(), route.bits.end());
      std::uint64_t odd = 0;
      for (const int bit : route.bits) {
        if (puzzle_.fleets[route.fleet].unlimited) break;
        for (std::uint64_t pairs = odd & sets_of_bit_[bit]; pairs != 0; pairs &= pairs - 1) {
          rows_.push_back(static_cast<std::uint16_t>(bits_ + std::countr_zero(pairs)));
        }
        odd ^= sets_of_bit_[bit];
      }
      rows_.push_back(static_cast<std::uint16_t>(prices_.size() + index));
      program_.AddColumn(route.revenue, rows_);
    }
  }
}

void Appraiser::ReadShares() {
  shares_.clear();
  program_.ForEachShare([&](int column, double amount) {
    shares_.push_back({routes_[columns_[column].route], columns_[column].squad, amount});
  });
  std::ranges::stable_sort(shares_, std::greater(), &Share::amount);
}

void Appraiser::BlendPrices(double weight_of_best) {
  for (int bit = 0; bit < std::ssize(prices_); ++bit) {
    const double best = static_cast<double>(best_prices_[bit]) / ToWorth(1);
    prices_[bit] = ToPrice(weight_of_best * best + (1 - weight_of_best) * program_.PriceOf(bit));
  }
}

// Lowers the bound, if these prices can.
void Appraiser::FindRoutes() {
  Worth bound = std::accumulate(prices_.begin(), prices_.begin() + bits_, Worth{0});
  for (int set = 0; set < std::ssize(odd_sets_); ++set) {
    bound += std::ssize(odd_sets_[set]) / 2 * prices_[bits_ + set];
  }
  for (int squad = 0; squad < std::ssize(branch_->squads); ++squad) {
    bound += branch_->squads[squad].trains * FindRouteFor(squad);
    ListColumns();
  }
  if (bound < best_bound_) {
    best_bound_ = bound;
    best_prices_ = prices_;
    result_.bound = RoundDown(bound);
  }
}

// Returns a bound on the profit of the squad's best route.
Worth Appraiser::FindRouteFor(int squad) {
  if (stop_.raised()) return kPriceless;
  SetTolls(branch_->squads[squad]);
  Worth floor = 0;
  for (int column = 0; column < std::ssize(columns_); ++column) {
    if (columns_[column].squad == squad) floor = std::max(floor, ProfitOf(column));
  }
  stop_.After(std::ssize(puzzle_.board.links()) / 8 + std::ssize(columns_) / 16);
  return finders_[branch_->squads[squad].fleet].Find(tolls_, floor);
}

void Appraiser::SetTolls(const Branch::Squad& squad) {
  std::copy(prices_.begin() + bits_, prices_.end(), tolls_.of_zone.begin());
  const bool zoned = !puzzle_.fleets[squad.fleet].unlimited;
  for (const int link : puzzle_.board.links()) {
    Worth toll = 0;
    std::uint64_t odd = 0;
    for (const int bit : puzzle_.board.BitsOf(link)) {
      toll += squad.barred[bit] ? kPriceless : prices_[bit];
      toll += tolls_.OfZones(odd & sets_of_bit_[bit]);
      if (zoned) odd ^= sets_of_bit_[bit];
    }
    tolls_.of_link[link] = std::min(toll, kPriceless);
    tolls_.zones_of_link[link] = odd;
  }
}

Worth Appraiser::ProfitOf(int column) const {
  Worth profit = ToWorth(routes_[columns_[column].route].revenue);
  const auto rows = program_.RowsOf(column);
  for (const int row : rows.first(rows.size() - 1)) profit -= prices_[row];
  return profit;
}

void Appraiser::TryPlan() {
  RoutePool plan = RoundToPlan(puzzle_, shares_, routes_);
  if (plan.TotalRevenue() <= revenue_to_beat_) return;
  revenue_to_beat_ = plan.TotalRevenue();
  result_.plan = std::move(plan);
}

// Gives each train its best route. Either they clash, or no plan of the branch is better. This
// solves a lone train, and keeps the proof from resting on the programme's arithmetic.
std::optional<Dispute> Appraiser::FindDisputeWithoutPrices() {
  std::ranges::fill(prices_, 0);
  FindRoutes();
  shares_.clear();
  for (int squad = 0; squad < std::ssize(branch_->squads); ++squad) {
    std::optional<int> best;
    for (int column = 0; column < std::ssize(columns_); ++column) {
      if (columns_[column].squad != squad) continue;
      if (!best || ProfitOf(column) > ProfitOf(*best)) best = column;
    }
    if (best)
      shares_.push_back({routes_[columns_[*best].route], squad,
                         static_cast<double>(branch_->squads[squad].trains)});
  }
  TryPlan();
  return Settled() ? std::nullopt
                   : FindDispute(*branch_, shares_, std::span(best_prices_).first(bits_));
}

// Keeps the routes that do best at the best prices.
std::shared_ptr<const Branch::Legacy> Appraiser::MakeLegacy() {
  auto legacy = std::make_shared<Branch::Legacy>();
  prices_ = best_prices_;
  DropUnpricedSets();
  legacy->odd_sets = odd_sets_;
  legacy->prices = best_prices_;
  std::array<Worth, kMaxTrains> best_profit{};
  for (int index = 0; index < std::ssize(columns_); ++index) {
    const Column& column = columns_[index];
    best_profit[column.squad] = std::max(best_profit[column.squad], ProfitOf(index));
  }
  int last_kept = -1;
  for (int index = 0; index < std::ssize(columns_); ++index) {
    const Column& column = columns_[index];
    const Worth loss = best_profit[column.squad] - ProfitOf(index);
    if (column.route == last_kept || loss > ToWorth(unit_) * kUnitsOfLossKept) continue;
    legacy->routes.Add(routes_[column.route]);
    last_kept = column.route;
  }
  return legacy;
}

}  // namespace railhead::routing
