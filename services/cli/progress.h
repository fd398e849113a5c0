#pragma once

#include <chrono>
#include <string>

namespace railhead::cli {

// Reports long work on standard error: in place on a terminal, else a line now and then. Work that
// takes under a second prints nothing.
class ProgressMeter {
 public:
  ProgressMeter(std::string unit, int total);
  ProgressMeter(const ProgressMeter&) = delete;
  ProgressMeter& operator=(const ProgressMeter&) = delete;
  ~ProgressMeter();

  void Report(int done);

 private:
  std::string unit_;
  int total_;
  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_report_;
};

}  // namespace railhead::cli
