#include "services/balance/jackknife.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace railhead::balance {
namespace {

double SumOfSquares(const std::array<double, kGroups>& numbers) {
  return std::inner_product(numbers.begin(), numbers.end(), numbers.begin(), 0.0);
}

double Variance(const Figure& figure) {
  return std::max(SumOfSquares(figure.influence), figure.least_variance);
}

report::Interval RateInterval(const Figure& figure, double rate, double student,
                              double confidence) {
  constexpr double kNoSpread = 1e-18;
  const double spread = rate * (1 - rate);
  const double variance = Variance(figure);
  // Where all agree, the games of a cluster may be copies of each other for all that we know.
  const double independent = spread < kNoSpread || variance < kNoSpread
                                 ? figure.clusters
                                 : std::min(spread / variance, static_cast<double>(figure.games));
  const double shrink = report::NormalQuantile((1 + confidence) / 2) / student;
  const double trials = std::max(1.0, std::floor(independent * shrink * shrink));
  return report::Rate(rate * trials, static_cast<std::int64_t>(trials), confidence)
      .interval.value_or(report::Interval{0, 1});
}

}  // namespace

bool Figure::known() const {
  return groups >= kFewestClusters && clusters >= kFewestClusters && std::isfinite(value) &&
         std::isfinite(SumOfSquares(influence));
}

Figure Figure::InUnits(double factor) const {
  Figure scaled = *this;
  scaled.unit *= factor;
  return scaled;
}

double ConfidenceAmong(int comparisons) {
  return 1 - (1 - report::kConfidence) / std::max(comparisons, 1);
}

std::optional<report::Estimate> EstimateOf(const Figure& figure, double confidence) {
  if (!figure.known()) return std::nullopt;
  const double freedom = std::min<double>(figure.groups, figure.clusters) - 1;
  const double student = report::StudentQuantile((1 + confidence) / 2, freedom);
  const double value = figure.is_rate ? std::clamp(figure.value, 0.0, 1.0) : figure.value;
  const double reach = student * std::sqrt(Variance(figure));
  const report::Interval interval = figure.is_rate
                                        ? RateInterval(figure, value, student, confidence)
                                        : report::Interval{value - reach, value + reach};
  return report::Estimate{value * figure.unit, figure.games,
                          report::Interval{std::min(interval.low, value) * figure.unit,
                                           std::max(interval.high, value) * figure.unit}};
}

int SideOf(const Figure& figure, double reference, double confidence) {
  constexpr double kRounding = 1e-9;
  const std::optional<report::Estimate> estimate = EstimateOf(figure, confidence);
  if (!estimate || !estimate->interval) return 0;
  if (estimate->interval->low > reference + kRounding) return 1;
  return estimate->interval->high < reference - kRounding ? -1 : 0;
}

Figure Difference(const Figure& minuend, const Figure& subtrahend) {
  Figure difference{.value = minuend.value * minuend.unit - subtrahend.value * subtrahend.unit,
                    .games = std::min(minuend.games, subtrahend.games),
                    .clusters = std::min(minuend.clusters, subtrahend.clusters),
                    .groups = std::min(minuend.groups, subtrahend.groups)};
  for (int group = 0; group < kGroups; ++group) {
    difference.influence[group] =
        minuend.influence[group] * minuend.unit - subtrahend.influence[group] * subtrahend.unit;
  }
  if (minuend.is_rate && difference.games > 0) {
    // As if one more game had gone each way, so that a rare event's absence proves little.
    const double one_game = minuend.unit / static_cast<double>(difference.games);
    difference.least_variance = SumOfSquares(difference.influence) + 2 * one_game * one_game;
  }
  return difference;
}

void GroupedSums::Add(std::int64_t cluster, std::span<const double> terms) {
  assert(std::ssize(terms) == width_ && cluster >= last_cluster_);
  sums_.resize(static_cast<std::size_t>(width_) * kGroups);
  const std::int64_t group = cluster % kGroups;
  for (int term = 0; term < width_; ++term) sums_[group * width_ + term] += terms[term];
  ++group_games_[group];
  ++games_;
  if (cluster != last_cluster_) ++clusters_;
  last_cluster_ = cluster;
}

std::vector<double> GroupedSums::Totals() const {
  std::vector<double> totals(width_);
  for (std::size_t index = 0; index < sums_.size(); ++index) totals[index % width_] += sums_[index];
  return totals;
}

Figure GroupedSums::Evaluate(const Statistic& statistic) const {
  if (games_ == 0) return {};
  const std::vector<double> totals = Totals();
  Figure figure{
      .value = statistic(totals), .games = games_, .clusters = static_cast<double>(clusters_)};
  std::vector<double> rest(width_);
  double sum = 0;
  for (int group = 0; group < kGroups; ++group) {
    if (group_games_[group] == 0) continue;
    for (int term = 0; term < width_; ++term)
      rest[term] = totals[term] - sums_[group * width_ + term];
    figure.influence[group] = statistic(rest);
    sum += figure.influence[group];
    ++figure.groups;
  }
  const double weight = std::sqrt((figure.groups - 1.0) / figure.groups);
  for (int group = 0; group < kGroups; ++group) {
    if (group_games_[group] == 0) continue;
    figure.influence[group] = weight * (figure.influence[group] - sum / figure.groups);
  }
  return figure;
}

Figure GroupedSums::ShareOf(const GroupedSums& whole) const {
  GroupedSums both = whole;
  both.width_ = 2;
  both.sums_.clear();
  for (int group = 0; group < kGroups; ++group) {
    both.sums_.push_back(static_cast<double>(group_games_[group]));
    both.sums_.push_back(static_cast<double>(whole.group_games_[group]));
  }
  Figure share = both.Evaluate([](std::span<const double> sums) { return sums[0] / sums[1]; });
  share.is_rate = true;
  return share;
}

Figure Ratio::Value() const {
  return sums_.Evaluate([](std::span<const double> sums) { return sums[0] / sums[1]; });
}

Figure Ratio::Rate() const {
  Figure rate = Value();
  rate.is_rate = true;
  return rate;
}

}  // namespace railhead::balance
