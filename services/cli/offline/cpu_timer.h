#pragma once

#include <ctime>

namespace railhead::cli {

// Adds up the CPU time of this thread between Start and Stop.
class CpuTimer {
 public:
  void Start() { started_ = Now(); }
  void Stop() { total_ += Now() - started_; }
  double milliseconds() const { return static_cast<double>(total_) / 1e6; }

 private:
  static long long Now() {
    std::timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
  }

  long long started_ = 0;
  long long total_ = 0;
};

}  // namespace railhead::cli
