#include "services/report/estimates.h"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace railhead::report {
namespace {

using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

}  // namespace

double NormalQuantile(double share) {
  return quantile(boost::math::normal_distribution<double, InDoubles>(), share);
}

double StudentQuantile(double share, double degrees_of_freedom) {
  return quantile(boost::math::students_t_distribution<double, InDoubles>(degrees_of_freedom),
                  share);
}

Estimate Rate(double successes, std::int64_t trials, double confidence) {
  if (trials == 0) return {};
  const auto cases = static_cast<double>(trials);
  const double rate = successes / cases;
  const double z = NormalQuantile((1 + confidence) / 2);
  const double weight = z * z / cases;
  const double centre = (rate + weight / 2) / (1 + weight);
  const double reach = z * std::sqrt((rate * (1 - rate) + weight / 4) / cases) / (1 + weight);
  // Rounding must not put a rate of 0 or 1 outside its own interval.
  return {rate, trials,
          Interval{std::clamp(centre - reach, 0.0, rate), std::clamp(centre + reach, rate, 1.0)}};
}

Estimate Mean(const Moments& sample, double confidence) {
  if (sample.count == 0) return {};
  const auto cases = static_cast<double>(sample.count);
  const double mean = sample.sum / cases;
  if (sample.count == 1) return {mean, 1};
  const double variance = std::max(0.0, sample.sum_of_squares - sample.sum * mean) / (cases - 1);
  const double reach =
      StudentQuantile((1 + confidence) / 2, cases - 1) * std::sqrt(variance / cases);
  return {mean, sample.count, Interval{mean - reach, mean + reach}};
}

}  // namespace railhead::report
