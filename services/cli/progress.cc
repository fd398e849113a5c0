#include "services/cli/progress.h"

#include <unistd.h>

#include <iostream>

namespace railhead::cli {

using Clock = std::chrono::steady_clock;

ProgressMeter::ProgressMeter(std::string unit, int total)
    : unit_(std::move(unit)),
      total_(total),
      on_terminal_(isatty(STDERR_FILENO) != 0),
      next_report_(Clock::now() + std::chrono::seconds(1)) {}

ProgressMeter::~ProgressMeter() {
  if (shown_ && on_terminal_) std::cerr << "\r\x1b[K";
}

void ProgressMeter::Report(int done) {
  if (Clock::now() < next_report_) return;
  next_report_ = Clock::now() + std::chrono::milliseconds(on_terminal_ ? 200 : 5000);
  shown_ = true;
  std::cerr << done << " of " << total_ << ' ' << unit_ << (on_terminal_ ? '\r' : '\n');
}

}  // namespace railhead::cli
