#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>
#include <unordered_map>

#include "services/runtime/wall_clock.h"

namespace railhead::runtime {

struct Rate {
  int burst = 1;
  std::chrono::microseconds one_more_every{0};
};

// Lets each key have a burst of uses, and then a steady rate. Safe to use from any thread.
class RateLimiter {
 public:
  // Past this many keys in debt, it forgets those that owe the least.
  static constexpr std::size_t kMaxKeys = 100'000;

  RateLimiter(Rate rate, WallClock clock) : rate_(rate), clock_(std::move(clock)) {}

  // Counts a use and gives zero, or gives how long the key must wait for one.
  std::chrono::microseconds Take(const std::string& key);
  // Throws a StatusError with RESOURCE_EXHAUSTED in place of a wait: "Too many <what>. Try...".
  void TakeOrRefuse(const std::string& key, const std::string& what);
  // Takes back one use, for a limit that counts only failures.
  void Refund(const std::string& key);

 private:
  void MakeRoom();

  const Rate rate_;
  const WallClock clock_;
  std::mutex mutex_;
  std::unordered_map<std::string, Time> paid_off_at_;
};

}  // namespace railhead::runtime
