#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <vector>

namespace railhead::cli {

// Any number of times in fixed memory. A percentile is at most 1% too high.
class Latencies {
 public:
  void Add(std::chrono::duration<double, std::micro> time) {
    const double bucket = std::ceil(std::log(std::max(time.count(), 1.0)) / std::log(kGrowth));
    ++counts_[std::min(static_cast<std::size_t>(bucket), counts_.size() - 1)];
    ++count_;
    sum_ += time.count();
  }

  std::int64_t count() const { return count_; }

  // Both in milliseconds, and 0 if there are no times.
  double Mean() const { return count_ == 0 ? 0 : sum_ / 1000 / static_cast<double>(count_); }
  double Percentile(double percent) const {
    const double rank = percent / 100 * static_cast<double>(count_);
    std::int64_t so_far = 0;
    for (std::size_t bucket = 0; bucket < counts_.size() && count_ > 0; ++bucket) {
      so_far += counts_[bucket];
      if (static_cast<double>(so_far) >= rank) return std::pow(kGrowth, bucket) / 1000;
    }
    return 0;
  }

 private:
  static constexpr double kGrowth = 1.01;

  std::vector<std::int64_t> counts_ = std::vector<std::int64_t>(2'000);  // up to seven minutes
  std::int64_t count_ = 0;
  double sum_ = 0;
};

}  // namespace railhead::cli
