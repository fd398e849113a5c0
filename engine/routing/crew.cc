#include "engine/routing/crew.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <system_error>
#include <vector>

namespace railhead::routing {

void ShareWork(int parts, int threads, StopSignal& stop,
               const std::function<void(int part, int thread, StopSignal& stop)>& work) {
  std::atomic<int> next_part = 0;
  std::atomic<bool> stopped = false;
  const auto take_parts = [&](int thread, StopSignal& signal) {
    for (int part = next_part++; part < parts && !signal.raised(); part = next_part++) {
      work(part, thread, signal);
    }
  };
  const std::function<bool()> is_stopped = [&] { return stopped.load(); };

  std::vector<std::future<void>> helpers;
  try {
    while (std::ssize(helpers) + 1 < std::min(threads, parts)) {
      helpers.push_back(
          std::async(std::launch::async, [&, thread = static_cast<int>(helpers.size()) + 1] {
            StopSignal signal(is_stopped);
            take_parts(thread, signal);
          }));
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give, and those that we have can do all the parts.
  }
  take_parts(0, stop);
  for (std::future<void>& helper : helpers) {
    while (!stop.raised() &&
           helper.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
      stop.After(StopSignal::kStepsBetweenAsks + 1);
    }
  }
  stopped = stop.raised();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace railhead::routing
