#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <string>

#include "railhead/v1/report.pb.h"

namespace railhead::statistics {

// Anybody may ask for a report, and one can take a minute. This keeps the latest, and bounds the
// work on new ones. Safe to use from any thread.
class ReportCache {
 public:
  static constexpr std::size_t kReportsKept = 16;
  static constexpr std::size_t kMostRunning = 2;
  static constexpr int kMostWaiting = 8;

  // The report with this key, from `analyse` unless it is kept or somebody is working on it. While
  // the call waits for its turn it calls `pulse`, which throws to give up. Throws a StatusError
  // with RESOURCE_EXHAUSTED if too many wait.
  v1::Report Get(const std::string& key, const std::function<void()>& pulse,
                 const std::function<v1::Report()>& analyse);

 private:
  const v1::Report* Find(const std::string& key) const;
  bool MustWait(const std::string& key) const;

  std::mutex mutex_;
  std::condition_variable turn_ended_;
  std::deque<std::pair<std::string, v1::Report>> recent_;
  std::set<std::string> running_;
  int waiting_ = 0;
};

}  // namespace railhead::statistics
