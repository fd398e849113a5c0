#include "services/balance/edge.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <numeric>

namespace railhead::balance {
namespace {

// After the controls come the holder, the win and the worth.
constexpr int kOwnTerms = 3;
constexpr int kMostTerms = 16;
// Of a term's own variation. A term with less left repeats those before it.
constexpr double kRedundant = 1e-9;

constexpr int Pairs(int terms) { return terms * (terms + 1) / 2; }

std::vector<double> OneAt(int seat, int players) {
  std::vector<double> marks(players);
  marks[seat] = 1;
  return marks;
}

}  // namespace

// Sums of products, of what some controls leave unexplained.
struct Edge::Residuals {
  double holder_holder = 0;
  double holder_win = 0;
  double holder_worth = 0;
  double worth_worth = 0;
};

Edge::Edge(int players, int skills, Seats seats)
    : players_(players),
      seat_terms_(seats == Seats::kAllowedFor ? players - 1 : 0),
      controls_(seat_terms_ + skills),
      sums_(Pairs(controls_ + kOwnTerms)) {
  assert(controls_ + kOwnTerms <= kMostTerms);
}

void Edge::Add(std::int64_t cluster, const Outcome& outcome, int holder) {
  std::vector<std::vector<double>> terms;
  terms.reserve(controls_ + kOwnTerms);
  for (int seat = 0; seat < seat_terms_; ++seat) terms.push_back(OneAt(seat, players_));
  terms.insert(terms.end(), outcome.skills.begin(), outcome.skills.end());
  terms.insert(terms.end(), {OneAt(holder, players_), outcome.win, outcome.worth});
  std::vector<double> products;
  products.reserve(Pairs(controls_ + kOwnTerms));
  for (std::size_t row = 0; row < terms.size(); ++row) {
    std::vector<double>& term = terms[row];
    const double mean = std::accumulate(term.begin(), term.end(), 0.0) / players_;
    for (double& value : term) value -= mean;
    for (std::size_t column = 0; column <= row; ++column) {
      products.push_back(std::inner_product(term.begin(), term.end(), terms[column].begin(), 0.0));
    }
  }
  sums_.Add(cluster, products);
}

// Gaussian elimination of the first controls from the lower triangle of products.
Edge::Residuals Edge::After(std::span<const double> sums, int controls) const {
  std::array<double, Pairs(kMostTerms)> left;
  std::ranges::copy(sums, left.begin());
  const auto at = [&left](int row, int column) -> double& { return left[Pairs(row) + column]; };
  const auto is_redundant = [&](int term) {
    return at(term, term) <= kRedundant * (1 + sums[Pairs(term) + term]);
  };
  for (int pivot = 0; pivot < controls; ++pivot) {
    if (is_redundant(pivot)) continue;
    for (int row = pivot + 1; row < controls_ + kOwnTerms; ++row) {
      const double factor = at(row, pivot) / at(pivot, pivot);
      for (int column = pivot + 1; column <= row; ++column) {
        at(row, column) -= factor * at(column, pivot);
      }
    }
  }
  const int holder = controls_;
  return {is_redundant(holder) ? 0 : at(holder, holder), at(holder + 1, holder),
          at(holder + 2, holder), at(holder + 2, holder + 2)};
}

Figure Edge::Slope(Allowance allowance, double Residuals::* product) const {
  const auto slope = [&](std::span<const double> sums, int controls) {
    const Residuals left = After(sums, controls);
    return left.holder_holder > 0 ? left.*product / left.holder_holder
                                  : std::numeric_limits<double>::quiet_NaN();
  };
  Figure figure = sums_.Evaluate([&](std::span<const double> sums) {
    if (allowance == Allowance::kNone) return slope(sums, seat_terms_);
    const double adjusted = slope(sums, controls_);
    return allowance == Allowance::kOnce ? adjusted : 2 * adjusted - slope(sums, seat_terms_);
  });
  // Games tell nothing as far as the controls foretell their holder. The margin is for those that
  // fitting the controls uses up by chance.
  const double telling = After(sums_.Totals(), controls_).holder_holder * players_ / (players_ - 1);
  figure.clusters = std::min(figure.clusters, std::round(telling) + controls_);
  return figure;
}

Figure Edge::WinRate(Allowance allowance) const {
  Figure rate = Slope(allowance, &Residuals::holder_win);
  const double others = (players_ - 1.0) / players_;
  rate.value = 1.0 / players_ + rate.value * others;
  for (double& influence : rate.influence) influence *= others;
  rate.is_rate = true;
  return rate;
}

Figure Edge::Worth(Allowance allowance) const {
  Figure edge = Slope(allowance, &Residuals::holder_worth);
  if (!edge.known()) return edge;
  // The variance if the holder were drawn by lot. Worth is skewed, so a holder who happens to miss
  // the rare large results looks both poor and steady.
  const Residuals left =
      After(sums_.Totals(), allowance == Allowance::kNone ? seat_terms_ : controls_);
  const double freedom = static_cast<double>(edge.games) * (players_ - 1) - controls_;
  edge.least_variance = left.worth_worth / freedom / left.holder_holder;
  return edge;
}

bool Edge::IsEntangled() const {
  const Figure games = sums_.Evaluate([](std::span<const double>) { return 0.0; });
  return games.known() && !Worth().known();
}

Edge::Causes Edge::Variation() const {
  const auto part = [this](int from_controls, std::optional<int> to_controls) {
    return sums_.Evaluate([&](std::span<const double> sums) {
      const double left = to_controls ? After(sums, *to_controls).worth_worth : 0;
      return (After(sums, from_controls).worth_worth - left) / After(sums, 0).worth_worth;
    });
  };
  return {part(0, seat_terms_), part(seat_terms_, controls_), part(controls_, std::nullopt)};
}

}  // namespace railhead::balance
