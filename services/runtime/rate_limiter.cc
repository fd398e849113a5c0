#include "services/runtime/rate_limiter.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "services/runtime/status.h"

namespace railhead::runtime {

std::chrono::microseconds RateLimiter::Take(const std::string& key) {
  const Time now = clock_();
  const std::lock_guard lock(mutex_);
  if (paid_off_at_.size() >= kMaxKeys) MakeRoom();
  Time& paid_off = paid_off_at_[key];
  const Time next = std::max(paid_off, now) + rate_.one_more_every;
  const auto wait = next - now - rate_.burst * rate_.one_more_every;
  if (wait.count() > 0) return wait;
  paid_off = next;
  return {};
}

void RateLimiter::TakeOrRefuse(const std::string& key, const std::string& what) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(Take(key)).count();
  if (seconds == 0) return;
  throw StatusError(ErrorStatus(grpc::RESOURCE_EXHAUSTED, "RATE_LIMITED",
                                fmt::format("Too many {}. Try again in {} s.", what, seconds)));
}

void RateLimiter::Refund(const std::string& key) {
  const std::lock_guard lock(mutex_);
  if (const auto found = paid_off_at_.find(key); found != paid_off_at_.end()) {
    found->second -= rate_.one_more_every;
  }
}

void RateLimiter::MakeRoom() {
  std::vector<Time> times;
  times.reserve(paid_off_at_.size());
  for (const auto& [key, time] : paid_off_at_) times.push_back(time);
  const auto median = times.begin() + std::ssize(times) / 2;
  std::ranges::nth_element(times, median);
  std::erase_if(paid_off_at_, [&](const auto& entry) { return entry.second <= *median; });
}

}  // namespace railhead::runtime
