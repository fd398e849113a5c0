#include "services/balance/power.h"

#include <algorithm>
#include <cmath>

#include "services/balance/jackknife.h"

namespace railhead::balance {
namespace {

int Freedom(Size size) { return std::min(size.seeds, kGroups) - 1; }

double Threshold(Size size, Test test) {
  return report::StudentQuantile((1 + ConfidenceAmong(test.comparisons)) / 2, Freedom(size));
}

double Games(Size size) { return static_cast<double>(size.seeds) * size.players; }

}  // namespace

double LeastWinRateExcess(Size size, Test test) {
  const auto error = [&](double rate) { return std::sqrt(rate * (1 - rate) / Games(size)); };
  const double fair = 1.0 / size.players;
  // A rate's interval widens when the seeds happen to differ much, but never narrows below that of
  // independent games. On average this adds 0.4 standard errors to its variance.
  const double widening = std::sqrt(1 + 0.4 * std::sqrt(2.0 / Freedom(size)));
  const double to_pass = Threshold(size, test) * widening * error(fair);
  const double margin = report::NormalQuantile(test.power);
  // The error depends a little on the rate that is sought.
  double excess = to_pass;
  for (int round = 0; round < 10; ++round) {
    excess = std::min(to_pass + margin * error(std::min(fair + excess, 1.0)), 1 - fair);
  }
  return excess;
}

double LeastDifference(Size size, Test test) {
  return (Threshold(size, test) + report::NormalQuantile(test.power)) * std::sqrt(2 / Games(size));
}

}  // namespace railhead::balance
