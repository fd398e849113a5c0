#pragma once

#include <functional>

namespace railhead::routing {

// Counts the search's steps, and asks the caller now and then whether to stop.
class StopSignal {
 public:
  // `should_stop` may be empty, and must outlive this.
  explicit StopSignal(const std::function<bool()>& should_stop) : should_stop_(should_stop) {}

  // Whether to stop, after `steps` more. Once true, it stays true until Reprieve.
  bool After(int steps) {
    steps_left_ -= steps;
    return steps_left_ < 0 && Ask();
  }

  bool raised() const { return told_to_stop_ && steps_left_ < 0; }

  // Lets a search that was stopped take a few more steps.
  void Reprieve() { steps_left_ = kStepsBetweenAsks; }

 private:
  static constexpr int kStepsBetweenAsks = 512;

  bool Ask() {
    told_to_stop_ = told_to_stop_ || (should_stop_ && should_stop_());
    steps_left_ = told_to_stop_ ? -1 : kStepsBetweenAsks;
    return told_to_stop_;
  }

  const std::function<bool()>& should_stop_;
  int steps_left_ = kStepsBetweenAsks;
  bool told_to_stop_ = false;
};

}  // namespace railhead::routing
