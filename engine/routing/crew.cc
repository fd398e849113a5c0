#include "engine/routing/crew.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <system_error>
#include <vector>

namespace railhead::routing {

void ShareWork(int parts, int threads, StopSignal& stop,
               const std::function<void(int part, StopSignal& stop)>& work) {
  std::atomic<int> next_part = 0;
  std::atomic<bool> stopped = false;
  const auto take_parts = [&](StopSignal& signal) {
    for (int part = next_part++; part < parts && !signal.raised(); part = next_part++) {
      work(part, signal);
    }
  };
  const std::function<bool()> is_stopped = [&] { return stopped.load(); };

  std::vector<std::future<void>> helpers;
  try {
    while (std::ssize(helpers) + 1 < std::min(threads, parts)) {
      helpers.push_back(std::async(std::launch::async, [&] {
        StopSignal signal(is_stopped);
        take_parts(signal);
      }));
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give, and those that we have can do all the parts.
  }
  take_parts(stop);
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
