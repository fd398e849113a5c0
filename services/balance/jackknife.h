#pragma once

// Every estimate of the lab is a function of sums over games. Games that depend on each other form
// a cluster, clusters are dealt into a fixed number of groups, and the estimate's uncertainty is
// how far it moves when one group is left out. So memory does not grow with the games.

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "services/report/estimates.h"

namespace railhead::balance {

inline constexpr int kGroups = 100;
// With fewer, nothing is estimated.
inline constexpr int kFewestClusters = 20;

struct Figure {
  double value = 0;
  std::int64_t games = 0;
  double clusters = 0;  // that bear on it
  int groups = 0;
  // The variance is the sum of their squares. Figures from the same clusters can be subtracted
  // group by group, which cancels the luck that they share.
  std::array<double, kGroups> influence{};
  double least_variance = 0;  // what is known beforehand, where few cases could hide the spread
  bool is_rate = false;
  double unit = 1;  // multiplies all that is shown

  // False without enough clusters, or where the sums do not determine it.
  bool known() const;
  Figure InUnits(double factor) const;
};

// The confidence of each of several intervals, so that all hold together at 95% (Bonferroni).
double ConfidenceAmong(int comparisons);

// None unless the figure is known. A rate has Wilson's interval, for as many independent games as
// would be equally precise; anything else has Student's.
std::optional<report::Estimate> EstimateOf(const Figure& figure,
                                           double confidence = report::kConfidence);

// 1 if the whole interval lies above the reference, -1 if below, and else 0.
int SideOf(const Figure& figure, double reference, double confidence);

// The figures may come from the same clusters or from independent ones.
Figure Difference(const Figure& minuend, const Figure& subtrahend);

class GroupedSums {
 public:
  using Statistic = std::function<double(std::span<const double> sums)>;

  explicit GroupedSums(int width) : width_(width) {}

  // Adds one game. The games of a cluster must come together.
  void Add(std::int64_t cluster, std::span<const double> terms);

  std::int64_t games() const { return games_; }
  std::vector<double> Totals() const;
  Figure Evaluate(const Statistic& statistic) const;
  // The share of the other's games that were also added here.
  Figure ShareOf(const GroupedSums& whole) const;

 private:
  int width_;
  std::vector<double> sums_;  // by group, then by term
  std::array<std::int64_t, kGroups> group_games_{};
  std::int64_t games_ = 0;
  std::int64_t clusters_ = 0;
  std::int64_t last_cluster_ = -1;
};

// A ratio of two sums; with the default denominator, a mean.
class Ratio {
 public:
  void Add(std::int64_t cluster, double numerator, double denominator = 1) {
    sums_.Add(cluster, std::array{numerator, denominator});
  }

  std::int64_t games() const { return sums_.games(); }
  Figure Value() const;
  // For a ratio that lies between 0 and 1.
  Figure Rate() const;
  Figure ShareOf(const Ratio& whole) const { return sums_.ShareOf(whole.sums_); }

 private:
  GroupedSums sums_{2};
};

}  // namespace railhead::balance
