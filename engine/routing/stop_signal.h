#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>

namespace railhead::routing {

// Counts one thread's steps. It is raised when a ration of steps runs out, or when the caller, who
// is asked now and then, says to stop.
class StopSignal {
 public:
  static constexpr int kStepsBetweenAsks = 512;

  // `should_stop` may be empty, and must outlive this.
  explicit StopSignal(const std::function<bool()>& should_stop) : should_stop_(should_stop) {}

  // Whether to stop, after `steps` more.
  bool After(std::int64_t steps) {
    steps_ += steps;
    return steps_ > next_check_ && Check();
  }

  bool raised() const { return raised_; }
  bool told_to_stop() const { return told_to_stop_; }
  std::int64_t steps() const { return steps_; }

  // Allows so many more steps, even after the caller said to stop.
  void Reprieve(std::int64_t steps) {
    ration_end_ = steps_ + steps;
    next_check_ = told_to_stop_ ? ration_end_ : std::min(ration_end_, next_ask_);
    raised_ = false;
  }

  void Ration(std::int64_t steps) {
    Reprieve(steps);
    if (told_to_stop_) Raise();
  }
  void EndRation() { Ration(kEndless); }

 private:
  static constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max() / 2;

  void Raise() {
    raised_ = true;
    next_check_ = -1;
  }

  bool Check() {
    if (!told_to_stop_ && steps_ > next_ask_) {
      next_ask_ = steps_ + kStepsBetweenAsks;
      told_to_stop_ = should_stop_ && should_stop_();
    }
    next_check_ = std::min(ration_end_, next_ask_);
    if (raised_ || told_to_stop_ || steps_ > ration_end_) Raise();
    return raised_;
  }

  const std::function<bool()>& should_stop_;
  std::int64_t steps_ = 0;
  std::int64_t next_ask_ = kStepsBetweenAsks;
  std::int64_t ration_end_ = kEndless;
  std::int64_t next_check_ = kStepsBetweenAsks;
  bool told_to_stop_ = false;
  bool raised_ = false;
};

}  // namespace railhead::routing
