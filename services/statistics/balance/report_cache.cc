#include "services/statistics/balance/report_cache.h"

#include <absl/cleanup/cleanup.h>

#include <chrono>

#include "services/runtime/status.h"

namespace railhead::statistics {
namespace {

constexpr std::chrono::milliseconds kPulseInterval{100};

}  // namespace

const v1::Report* ReportCache::Find(const std::string& key) const {
  for (const auto& [known, report] : recent_) {
    if (known == key) return &report;
  }
  return nullptr;
}

bool ReportCache::MustWait(const std::string& key) const {
  return Find(key) == nullptr && (running_.size() >= kMostRunning || running_.contains(key));
}

v1::Report ReportCache::Get(const std::string& key, const std::function<void()>& pulse,
                            const std::function<v1::Report()>& analyse) {
  std::unique_lock lock(mutex_);
  if (MustWait(key)) {
    if (waiting_ >= kMostWaiting) {
      throw runtime::StatusError(runtime::ErrorStatus(
          grpc::RESOURCE_EXHAUSTED, "TOO_MANY_REPORTS",
          "Too many balance reports are being worked out. Try again in a minute."));
    }
    ++waiting_;
    const absl::Cleanup leave_queue = [this] { --waiting_; };
    while (MustWait(key)) {
      pulse();
      turn_ended_.wait_for(lock, kPulseInterval);
    }
  }
  if (const v1::Report* kept = Find(key)) return *kept;

  running_.insert(key);
  const absl::Cleanup end_turn = [&] {
    if (!lock.owns_lock()) lock.lock();
    running_.erase(key);
    turn_ended_.notify_all();
  };
  lock.unlock();
  v1::Report report = analyse();
  lock.lock();
  if (recent_.size() == kReportsKept) recent_.pop_front();
  recent_.emplace_back(key, report);
  return report;
}

}  // namespace railhead::statistics
