#pragma once

#include <cstdint>
#include <optional>

namespace railhead::report {

struct Interval {
  double low = 0;
  double high = 0;
};

struct Estimate {
  double value = 0;
  std::int64_t count = 0;
  std::optional<Interval> interval;  // none where there are too few cases for one
};

// Sums, so that samples can be added together and SQL can keep them.
struct Moments {
  std::int64_t count = 0;
  double sum = 0;
  double sum_of_squares = 0;

  void Add(double value) {
    ++count;
    sum += value;
    sum_of_squares += value * value;
  }
};

inline constexpr double kConfidence = 0.95;

// With Wilson's interval. A shared win may count as a fraction.
Estimate Rate(double successes, std::int64_t trials, double confidence = kConfidence);

// With Student's interval, which needs two cases.
Estimate Mean(const Moments& sample, double confidence = kConfidence);

// The values below which the given share of the distribution lies.
double NormalQuantile(double share);
double StudentQuantile(double share, double degrees_of_freedom);

}  // namespace railhead::report
